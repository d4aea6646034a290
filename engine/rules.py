"""What may differ from one game to the next, other than the cards."""

from enum import StrEnum, auto
from typing import NamedTuple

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

    @property
    def has_pass_limit(self) -> bool:
        return self.passes is not None

    @property
    def stock_is_known(self) -> bool:
        """Anyone may look through the stock, so the fair player can advise, judge and grade."""
        return not self.has_pass_limit

    @property
    def pays_by_the_card(self) -> bool:
        """The score is that of the cards at home, so a game that is not won has one too."""
        return self.scoring is Scoring.VEGAS

    def __str__(self) -> str:
        """As saves write them."""
        return f"{self.draw}v" if self.scoring is Scoring.VEGAS else str(self.draw)


RULES = {str(rules): rules for rules in (Rules.of(d, s) for s in Scoring for d in _VEGAS_PASSES)}
