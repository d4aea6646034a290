"""What the table is doing. It is in exactly one of these, each with the data that only it needs."""

from dataclasses import dataclass
from enum import Enum, auto

from app.state.advice import Hint
from engine.cards import Card
from engine.moves import Line, Move


class Request(Enum):
    """What the player has asked of the coach, and is waiting for."""

    HINT = auto()
    REWIND = auto()
    SHOW_ME = auto()


@dataclass(frozen=True)
class Playing:
    selected: Card | None = None
    hint: Hint | None = None
    losing: Move | None = None  # The move that lost the game from here, after going back.
    request: Request | None = None


@dataclass(frozen=True)
class Paused:
    pass


@dataclass(frozen=True)
class Finishing:
    """The game is won and saved, and its last cards are still to fly home."""

    moves_left: int


@dataclass(frozen=True)
class Won:
    pass


@dataclass(frozen=True)
class Reviewing:
    moves: int  # How many of the game's moves are on show.
    is_opening: bool = False  # It is still to go to the turning point.
    shows_plan: bool = False  # The one that was better than the next move.


@dataclass(frozen=True)
class Showing:
    """Show me: the solver is playing."""

    line: Line
    shown: int = 0
    running: bool = True

    @property
    def rest(self) -> Line:
        return self.line[self.shown :]


Mode = Playing | Paused | Finishing | Won | Reviewing | Showing
