"""What is heard and felt of each event."""

from typing import NamedTuple

from engine.moves import HOME
from game.state import Step
from game.state.events import AutoCompleted, Event, Happened, Moved, Refused, TookBack


class Note(NamedTuple):
    hertz: int
    start: float  # In seconds, as is the length.
    length: float


class Sound(NamedTuple):
    notes: tuple[Note, ...]
    vibration_ms: tuple[int, ...] = (8,)  # On and off by turns.


_DRAW = Sound((Note(260, 0, 0.05),))
_PLACE = Sound((Note(190, 0, 0.07),))
_HOME = Sound((Note(660, 0, 0.12),))
_REFUSED = Sound((Note(140, 0, 0.06), Note(120, 0.09, 0.08)), (20, 50, 20))
_WON = Sound(
    (Note(523, 0, 0.3), Note(659, 0.13, 0.3), Note(784, 0.26, 0.3), Note(1047, 0.39, 0.7)),
    (40, 60, 40, 60, 120),
)


def sound_of(step: Step) -> Sound | None:
    """The sound of the last event that has one."""
    return next(filter(None, map(_sound, reversed(step.events))), None)


def _sound(event: Event) -> Sound | None:
    match event:
        case Moved(move=move) | AutoCompleted(move):
            return _DRAW if move.card is None else _HOME if move.to == HOME else _PLACE
        case TookBack():
            return _DRAW
        case Refused():
            return _REFUSED
        case Happened.WON:
            return _WON
    return None
