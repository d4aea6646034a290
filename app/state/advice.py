"""What the coach has found out and what it suggests, as data."""

from enum import Enum, auto
from typing import NamedTuple

from engine.cards import Card
from engine.moves import Move, Pile
from solver import Verdict


class Why(Enum):
    TURNS_CARD = auto()
    EMPTIES_FOR_KING = auto()
    EMPTIES = auto()
    UNCOVERS = auto()
    MAKES_PLACE = auto()
    SHIFTS_STOCK = auto()
    BUILDS_FOUNDATION = auto()
    LEAVES_WASTE = auto()
    DRAWS = auto()
    PREPARES = auto()


class Reason(NamedTuple):
    why: Why
    card: Card | None = None  # Face up now; None where the card meant is not.
    pile: Pile | None = None
    taps: int = 0


class Hint(NamedTuple):
    move: Move
    reason: Reason | None = None


class Bounds(NamedTuple):
    """A game is winnable up to some move and lost after it. These are the proved limits."""

    last_won: int = -1  # In moves from the deal.
    first_lost: int | None = None

    def verdict(self, moves: int) -> Verdict:
        if moves <= self.last_won:
            return Verdict.WINNABLE
        lost = self.first_lost is not None and moves >= self.first_lost
        return Verdict.UNWINNABLE if lost else Verdict.UNKNOWN

    @property
    def losing_move(self) -> int | None:
        """Its number, from 1, if it is known exactly."""
        return self.first_lost if self.first_lost == self.last_won + 1 and self.first_lost else None

    @property
    def never_winnable(self) -> bool:
        return self.first_lost == 0


class Findings(NamedTuple):
    """What the solver has found out about the game, and what it has yet to try."""

    bounds: Bounds = Bounds()
    last_winning_move: Move | None = None  # From the last position that is proved winnable.
    solver_moves: int = 0  # In its line from the deal.
    position_untried: bool = False
    deal_untried: bool = False
    probe: int | None = None  # Where to look next for the losing move, in moves from the deal.
