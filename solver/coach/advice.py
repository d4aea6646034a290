"""What the coach has found out and what it suggests, as data."""

from enum import Enum, auto
from typing import NamedTuple

from engine import Card, Line, Move, Position
from solver.fair.ideas import Diagnosis, Idea
from solver.fair.judge import Mistake


class Why(Enum):
    """What a move does for its goal."""

    REACHES_GOAL = auto()
    MAKES_PLACE_FOR_GOAL = auto()
    MAKES_PLACE = auto()
    UNCOVERS = auto()
    EMPTIES = auto()
    SHIFTS_STOCK = auto()
    DRAWS = auto()
    LOOKS = auto()  # The tap shows a card that has not been seen.
    SAVES = auto()  # A tap is about to cover it.
    IS_SAFE = auto()  # The goal does not need it.


class Reason(NamedTuple):
    """A card in it is None if the player has not seen it."""

    position: Position
    move: Move
    why: Why | None  # None if nothing up to the goal needs it.
    card: Card | None  # The one that the move helps.
    taps: int
    goal: Card | None
    turns_a_card: bool  # If not, the goal is to go home.
    frees: Card | None = None  # At an open table, the card that would otherwise turn.


class Hint(NamedTuple):
    line: Line  # Its first move is the one to make, and the rest say what for.
    relies_on_a_hidden_card: bool = False
    is_unproved: bool = False
    chance: float | None = None
    cards: float | None = None  # Expected at home in the end, under a limit on passes.
    more_cards: int | None = None  # That are proved to go home, in a game that is not won.
    passes_up: Move | None = None  # It would turn a card at once.

    @property
    def move(self) -> Move:
        return self.line[0]

    @property
    def taps(self) -> int:
        """Before its first card moves, if any does."""
        return next((count for count, move in enumerate(self.line) if move.card), 0)


class Lesson(NamedTuple):
    """A mistake in a game that was not yet proved lost."""

    made: int  # The moves before it.
    position: Position
    played: Line  # From the mistake, until a card turned or the game ended.
    mistake: Mistake
    lost_the_game: bool
    better_wins: bool | None  # On this deal. None if that is not known.

    @property
    def diagnosis(self) -> Diagnosis:
        return self.mistake.diagnosis


class Blame(Enum):
    PENDING = auto()
    UNJUDGED = auto()  # The fair player has no say in this game.
    MISTAKE = auto()
    NONE_SHOWN = auto()  # Nothing in sight shows that it was a mistake.
    LUCK = auto()  # The same, and it could have won with one hidden card in another place.


class Loss(NamedTuple):
    """The move that lost a game."""

    made: int  # The moves before it.
    position: Position
    move: Move
    blame: Blame
    winning: Hint | None = None  # A plan that is proved to keep the win.


class Moral(NamedTuple):
    """The one thing to take from a lost game."""

    idea: Idea | None = None
    blame: Blame | None = None  # For the losing move, if that is known.


class Decisions(NamedTuple):
    """The real choices of a game, and how many of them were made well."""

    good: int
    real: int
