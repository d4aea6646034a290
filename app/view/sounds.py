"""What is heard and felt of each event. Every sound is noise, shaped to be like card on cloth."""

from array import array
from enum import Enum
from math import exp, pi, sin
from random import Random
from typing import NamedTuple

from engine.moves import HOME
from game.state import Step
from game.state.events import AutoCompleted, Event, Happened, Moved, Refused, TookBack, Turned

SAMPLES_A_SECOND = 32_000
_DECAY = 5  # A rustle ends at e to the minus so many of its loudest.


class Rustle(NamedTuple):
    """A burst of noise around one pitch. Times are in milliseconds."""

    start: float
    rise: float
    fall: float
    hertz: float
    loudness: float


def _slide(start: float, loudness: float = 0.2) -> tuple[Rustle, ...]:
    return (Rustle(start, 35, 45, 3000, loudness),)


def _pat(start: float, loudness: float = 0.5) -> tuple[Rustle, ...]:
    """The face meets the cloth, which gives the thud."""
    return Rustle(start, 1, 22, 1900, loudness * 0.6), Rustle(start, 2, 45, 330, loudness * 1.6)


def _snap(start: float, loudness: float = 0.45) -> tuple[Rustle, ...]:
    """A corner springs off the thumb."""
    return (Rustle(start, 0.5, 14, 4200, loudness),)


def _riffle(start: float, cards: int) -> tuple[Rustle, ...]:
    """Corners in a run that quickens."""
    return sum((_snap(start + n * (17 - 6 * n / cards), 0.3) for n in range(cards)), ())


class Sound(Enum):
    DRAW = (*_slide(0), *_snap(45))
    PLACE = (*_slide(0, 0.12), *_pat(50))
    HOME = (*_slide(0, 0.12), *_snap(48, 0.3), *_pat(55))
    TURN = (*_pat(0, 0.4), *_slide(90, 0.15), *_snap(140))
    GATHER = (Rustle(0, 90, 90, 2400, 0.2), *_pat(150, 0.35), *_pat(230, 0.25))
    REFUSE = (Rustle(0, 2, 40, 260, 0.9), Rustle(95, 2, 50, 220, 0.7))
    DEAL = (*_riffle(0, 20), *(each for n in range(14) for each in _pat(330 + n * 44, 0.3)))
    WIN = (*_riffle(0, 36), Rustle(520, 150, 250, 2600, 0.22), *_pat(900))


_VIBRATIONS_MS = {Sound.REFUSE: (20, 50, 20), Sound.WIN: (40, 60, 40, 60, 120), Sound.DEAL: ()}


def sound_of(step: Step) -> Sound | None:
    """The sound of the last event that has one."""
    return next(filter(None, map(_sound, reversed(step.events))), None)


def vibration_ms(sound: Sound) -> tuple[int, ...]:
    """On and off by turns."""
    return _VIBRATIONS_MS.get(sound, (8,))


def samples(sound: Sound, random: Random) -> "array[float]":
    """One take of a sound. No two are alike, in timing, pitch or loudness."""
    a_millisecond, wave = SAMPLES_A_SECOND / 1000, array("f")
    for start, rise, fall, hertz, loudness in sound.value:
        first = round((start + random.uniform(0, 5)) * a_millisecond)
        rise, fall = round(rise * a_millisecond), round(fall * a_millisecond)
        wave.extend([0] * (first + rise + fall - len(wave)))
        loudness *= random.uniform(0.75, 1)
        # A state-variable filter, wide enough to leave no tone.
        tuning = 2 * sin(pi * hertz * random.uniform(0.88, 1.12) / SAMPLES_A_SECOND)
        low = band = 0.0
        for n in range(rise + fall):
            low += tuning * band
            band += tuning * (2 * random.random() - 1 - low - band)
            swell = n / rise if n < rise else exp(_DECAY * (rise - n) / fall)
            wave[first + n] += band * swell * loudness
    return wave


def _sound(event: Event) -> Sound | None:
    match event:
        case Moved(after=after) if not (event.move.card or after.waste):
            return Sound.GATHER
        case Moved(move=move) | AutoCompleted(move):
            return (
                Sound.DRAW if move.card is None else Sound.HOME if move.to == HOME else Sound.PLACE
            )
        case Turned():
            return Sound.TURN
        case TookBack():
            return Sound.DRAW
        case Refused():
            return Sound.REFUSE
        case Happened.DEALT:
            return Sound.DEAL
        case Happened.WON:
            return Sound.WIN
    return None
