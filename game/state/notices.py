"""What the player can be told, as codes with arguments. `game.words.notices` words them."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Literal

from engine import Cause, ReadError
from solver.coach.advice import Loss


class News(Enum):
    """The notices that need no arguments."""

    NEW_GAME = auto()
    RESTARTED = auto()
    GAME_KEPT = auto()
    TABLE_KEPT = auto()
    NEW_DAY = auto()
    PRACTICE = auto()
    LOST = auto()
    NEVER_WINNABLE = auto()  # As going back has found, even where the gate hides it.
    MAY_SCORE_MORE = auto()
    STILL_A_WIN = auto()
    STILL_A_CARD = auto()
    ALREADY_WON = auto()
    HINT_UNPROVED = auto()
    NO_LINE_TO_SHOW = auto()
    NO_MORE_SEEN = auto()
    NOTHING_PROVED = auto()
    IMPORTED = auto()
    READING_FILE = auto()
    EXPORT_CANCELLED = auto()
    EXPORT_FAILED = auto()
    BRING_GAMES = auto()
    NEARLY_FULL = auto()
    NOT_SAVING = auto()
    SAVED_ELSEWHERE = auto()
    NO_LANGUAGE = auto()
    NO_PUZZLES = auto()
    NO_COACH = auto()
    CHOOSE_ONE = auto()
    UPDATE_READY = auto()


class Tip(StrEnum):
    """A line that introduces something, until it has been taken up or dismissed."""

    COACH = auto()
    COMFORT = "thumb"  # Large print, and the stock under the thumb. Saves have this name.
    INSTALL = auto()  # It is a dialog, and is given as soon as that opens.


@dataclass(frozen=True)
class WentBack:
    moves: int
    loss: Loss | None  # None if some later position stayed undecided.


@dataclass(frozen=True)
class Unreadable:
    what: Literal["link", "language", "import", "game"]
    error: ReadError


@dataclass(frozen=True)
class Exported:
    file_name: str
    is_shared: bool  # A share sheet says when it has the file. A download says nothing.


@dataclass(frozen=True)
class SetAside:
    errors: tuple[tuple[str, ReadError], ...]  # Each with the key of what could not be read.

    @property
    def is_any_kept(self) -> bool:
        return any(error.args[0].cause is not Cause.GAMES_MISSING for _, error in self.errors)


@dataclass(frozen=True)
class Folded:
    games: int
    after_import: bool


Notice = News | WentBack | Unreadable | Exported | SetAside | Folded


def is_lasting(notice: Notice | None) -> bool:
    """Whether it stays until it is dismissed. The others go with the next move."""
    return isinstance(notice, SetAside | Folded) or notice is News.NEARLY_FULL
