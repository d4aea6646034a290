"""What the coach has found out and what it suggests, as data."""

from enum import Enum, auto
from typing import NamedTuple

from engine.cards import Card
from engine.moves import Line, Move, Pile
from solver import Advice, Verdict
from solver.fair.judge import Judgement
from solver.most_home import MostHome


class Why(Enum):
    """What a move does for its goal."""

    REACHES_GOAL = auto()
    MAKES_PLACE_FOR_GOAL = auto()
    MAKES_PLACE = auto()
    UNCOVERS = auto()
    EMPTIES = auto()
    SHIFTS_STOCK = auto()
    DRAWS = auto()
    IN_PASSING = auto()


class Reason(NamedTuple):
    """A card in it is None if the player has not seen it."""

    move: Move
    why: Why
    card: Card | None  # The one that the move helps.
    taps: int
    goal: Card | None
    turns_in: Pile | None  # None if the goal is to go home.


class Hint(NamedTuple):
    move: Move
    reason: Reason | None = None
    peeks: bool = False  # It relies on a face-down card.
    chance: float | None = None
    cards_home: int | None = None  # At the end of its line, if that does not win.


class Blame(Enum):
    PENDING = auto()
    UNJUDGED = auto()  # It lost a game in which the fair player has no say.
    UNLUCKY = auto()  # A sound move lost the game.
    AVOIDABLE = auto()  # A mistake lost it, and the better plan wins.
    RISKY = auto()  # A mistake by what was in sight, after which the game could still be won.
    MISTAKE = auto()  # Any other.


class TurningPoint(NamedTuple):
    moves: int  # Made before it.
    move: Move
    blame: Blame
    judgement: Judgement | None


class Analysis(NamedTuple):
    judgements: tuple[Judgement | None, ...] = ()  # Of each move, as they are worked out.
    accuracy: int | None = None
    turning_point: TurningPoint | None = None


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
    last_winning_line: Line = ()  # From the last position that is proved winnable.
    solver_moves: int = 0  # In its line from the deal.
    position_untried: bool = False
    deal_untried: bool = False
    probe: int | None = None  # Where to look next for the losing move, in moves from the deal.
    advice: Advice | None = None  # The fair player's, for this position.
    analysis: Analysis = Analysis()  # Only while something shows it.
    needs_no_luck: bool = False  # The fair player wins this deal.
    grade: str = ""  # The deal's own, or the one worked out for it.
    entered_verdict: Verdict | None = None  # None while it is untried.
    most_home: MostHome | None = None  # From this position, under Vegas rules,
    most_possible: MostHome | None = None  # and from the deal.
