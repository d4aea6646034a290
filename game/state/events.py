"""What a command can report. Speech, sound and motion listen to these, and compare no states."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from engine import Card, Game, Move, Position
from engine.game import Entry
from game.state.dialogs import Dialog
from game.state.notices import News

if TYPE_CHECKING:
    from game.state import State, Step


class Happened(Enum):
    """The events that need no arguments."""

    DEALT = auto()
    RESUMED = auto()  # An earlier game is back on the table.
    WON = auto()
    DESELECTED = auto()


@dataclass(frozen=True)
class Moved:
    before: Position
    move: Move
    after: Position
    points: int  # What it gave or cost.


@dataclass(frozen=True)
class Turned:
    """A card in a column has turned face up."""

    card: Card


@dataclass(frozen=True)
class AutoCompleted:
    """One more move of the finish is on show."""

    move: Move


@dataclass(frozen=True)
class TookBack:
    entry: Entry  # The first of the step that was undone.


@dataclass(frozen=True)
class QuietTap:
    """One of a run of taps on the stock, which is neither spoken nor heard."""

    before: Position
    after: Position


@dataclass(frozen=True)
class Refused:
    card: Card


@dataclass(frozen=True)
class Selected:
    card: Card


@dataclass(frozen=True)
class Hinted:
    move: Move


@dataclass(frozen=True)
class Opened:
    dialog: Dialog


@dataclass(frozen=True)
class Sharing:
    """The Share dialog is about to open, for this game and not the one on the table."""

    game: Game


@dataclass(frozen=True)
class DealWanted:
    """Asks the session for a new deal, since that takes randomness and storage."""

    news: News | None = None  # To tell if an unfinished game is put aside.


@dataclass(frozen=True)
class Imported:
    set_aside: object  # The file's unreadable parts, which are kept once the rest has been saved.


@dataclass(frozen=True)
class PuzzlesWanted:
    """Their file is not needed for play, so the page fetches it when asked."""

    then: "Callable[[State], Step]"


class BrowserTask(Enum):
    """What only the browser can do. A command asks for it by giving it as an event."""

    EXPORT = auto()
    PICK_IMPORT = auto()
    INSTALL = auto()
    UPDATE = auto()
    RELOAD = auto()
    READ_PILE = auto()
    READ_TABLE = auto()


_OfCards = Moved | QuietTap | Turned | AutoCompleted | TookBack | Refused | Selected | Hinted
Event = _OfCards | Happened | Opened | Sharing | DealWanted | Imported | PuzzlesWanted | BrowserTask
