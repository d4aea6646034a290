"""What may differ from one game to the next, other than the cards."""

from enum import StrEnum, auto
from typing import NamedTuple

from engine.position import read_draw, read_passes

_VEGAS_PASSES = {1: 1, 3: 3}


class Scoring(StrEnum):
    STANDARD = auto()
    VEGAS = auto()


class Rules(NamedTuple):
    draw: int
    passes: int | None = None  # Through the stock. None is no limit.
    scoring: Scoring = Scoring.STANDARD

    @staticmethod
    def of(draw: int, scoring: Scoring) -> "Rules":
        return Rules(draw, _VEGAS_PASSES[draw] if scoring is Scoring.VEGAS else None, scoring)

    @staticmethod
    def parse(text: str) -> "Rules":
        """Reads what `str` writes. Anything else raises a ValueError."""
        draw, passes, scoring = text.split("/") if "/" in text else (text, "", Scoring.STANDARD)
        return Rules(read_draw(draw), read_passes(passes or None), Scoring(scoring))

    @property
    def stock_is_known(self) -> bool:
        """Anyone may look through the stock, so the fair player can advise, judge and grade."""
        return self.passes is None

    @property
    def pays_by_the_card(self) -> bool:
        """The score is that of the cards at home, so a game that is not won has one too."""
        return self.scoring is Scoring.VEGAS

    def __str__(self) -> str:
        """Such as "3" for standard rules, and "3/2/standard" or "1/1/vegas" for any others."""
        is_standard = self == Rules(self.draw)
        return str(self.draw) if is_standard else f"{self.draw}/{self.passes or ''}/{self.scoring}"


# The rules that a player can choose. The engine and the solver take any others too.
OFFERED_RULES = tuple(Rules.of(draw, scoring) for scoring in Scoring for draw in _VEGAS_PASSES)
