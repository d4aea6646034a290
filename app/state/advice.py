"""What the coach has found out and what it suggests, as data."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from app.solving.knowledge import Bounds
from engine.cards import Card
from engine.moves import Line, Move, Pile
from solver import Verdict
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
    line: Line  # Its first move is the one to make, and the rest say what for.
    relies_on_a_hidden_card: bool = False
    is_unproved: bool = False
    chance: float | None = None
    cards_home: int | None = None  # At the end of the line, if that does not win.

    @property
    def move(self) -> Move:
        return self.line[0]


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


class Light(StrEnum):
    """As `data-verdict` gives it to scripts."""

    THINKING = auto()
    WINNABLE = auto()
    UNWINNABLE = auto()
    UNKNOWN = auto()

    @staticmethod
    def of(verdict: Verdict, searching: bool) -> "Light":
        return Light.THINKING if searching and verdict is Verdict.UNKNOWN else Light(verdict)


class Label(NamedTuple):
    """What may be said of a deal."""

    verdict: Light | None = None
    grade: str | None = None
    needs_no_luck: bool = False  # The fair player wins it.


class Findings(NamedTuple):
    """All that the page may say of the game on the table. It has come through the gate."""

    peeks: bool = True
    bounds: Bounds = Bounds()
    light: Light = Light.THINKING
    chance: float | None = None  # It stands in for a verdict that is hidden.
    label: Label = Label()
    solver_moves: int = 0  # In its line from the deal.
    entered: Light | None = None  # For what Enter a deal is showing.
    most_home: MostHome | None = None  # From this position, where every card at home pays,
    most_possible: MostHome | None = None  # and from the deal.
