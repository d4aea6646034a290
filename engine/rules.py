"""What may differ from one game to the next, other than the cards."""

from enum import StrEnum, auto
from itertools import product
from typing import NamedTuple

from engine.position import DRAW_MODES, read_draw, read_passes

LIMITS = (None, 1, 2, 3)  # That a player can choose. The engine and the solver take others too.
_VEGAS_PASSES = {1: 1, 3: 3}
_OPEN = "/open"


class Scoring(StrEnum):
    STANDARD = auto()
    UNTIMED = auto()
    VEGAS = auto()
    NONE = auto()


class Rules(NamedTuple):
    draw: int
    passes: int | None = None  # Through the stock. None is no limit.
    scoring: Scoring = Scoring.STANDARD
    is_open: bool = False  # Every card is on show. That changes no move.

    @staticmethod
    def of(draw: int, scoring: Scoring) -> "Rules":
        """With the passes that usually go with that scoring."""
        return Rules(draw, _VEGAS_PASSES[draw] if scoring is Scoring.VEGAS else None, scoring)

    @staticmethod
    def parse(text: str) -> "Rules":
        """Reads what `str` writes. Anything else raises a ValueError."""
        if "/" not in text:
            return Rules(read_draw(text))
        draw, passes, scoring = text.removesuffix(_OPEN).split("/")
        is_open = text.endswith(_OPEN)
        return Rules(read_draw(draw), read_passes(passes or None), Scoring(scoring), is_open)

    @property
    def is_standard(self) -> bool:
        return self == Rules(self.draw)

    @property
    def is_usual(self) -> bool:
        """Standard or Vegas, with no house rule."""
        return self in USUAL_RULES

    @property
    def is_offered(self) -> bool:
        return self.passes in LIMITS

    @property
    def is_graded(self) -> bool:
        """It is played as the standard game is, so grades and good decisions mean the same."""
        return not (self.passes or self.is_open)

    @property
    def is_scored(self) -> bool:
        return self.scoring is not Scoring.NONE

    @property
    def is_timed(self) -> bool:
        """Time costs points, and a quick win earns a bonus."""
        return self.scoring is Scoring.STANDARD

    @property
    def pays_by_the_move(self) -> bool:
        return self.scoring in (Scoring.STANDARD, Scoring.UNTIMED)

    @property
    def pays_by_the_card(self) -> bool:
        """The score is that of the cards at home, so a game that is not won has one too."""
        return self.scoring is Scoring.VEGAS

    @property
    def has_par(self) -> bool:
        """The cards at home can be set beside those of a player who does not peek."""
        return self.pays_by_the_card and not self.is_open

    @property
    def kin(self) -> tuple["Rules", ...]:
        """The rules whose records stand side by side with these, and share a running total."""
        return tuple(map(self.in_draw, DRAW_MODES)) if self.is_usual else (self,)

    def in_draw(self, draw: int) -> "Rules":
        return Rules.of(draw, self.scoring) if self.is_usual else self._replace(draw=draw)

    def __str__(self) -> str:
        """Such as "3" for standard rules, and "1/1/vegas" or "3//untimed/open" for any others."""
        written = f"{self.draw}/{self.passes or ''}/{self.scoring}{_OPEN * self.is_open}"
        return str(self.draw) if self.is_standard else written


USUAL_RULES = tuple(
    Rules.of(draw, scoring) for scoring in (Scoring.STANDARD, Scoring.VEGAS) for draw in DRAW_MODES
)
OFFERED_RULES = tuple(Rules(*each) for each in product(DRAW_MODES, LIMITS, Scoring, (False, True)))
