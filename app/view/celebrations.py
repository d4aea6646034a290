"""The flights of the cards after a win. Lengths are in card widths, and time is in steps."""

from collections.abc import Callable, Iterator
from itertools import count
from math import cos, pi, sin, sqrt
from random import Random
from typing import NamedTuple

_GRAVITY = 0.011
_BOUNCE = 0.78
_HALF_HEIGHT = 0.7

# The centre of a card at each step, and how far it has turned.
Flight = Iterator[tuple[complex, float]]


class Flights(NamedTuple):
    # From a point, on a table of that size.
    of_a_card: Callable[[complex, complex, Random], Flight]
    steps_between_cards: int
    leave_trails: bool = False


def _bounce(at: complex, size: complex, random: Random) -> Flight:
    roomier_side = 1 if at.real < size.real / 2 else -1
    across = random.uniform(0.035, 0.1) * (roomier_side if random.random() < 0.7 else -roomier_side)
    speed, floor = complex(across, random.uniform(-0.14, 0.02)), size.imag - _HALF_HEIGHT
    while -0.5 < at.real < size.real + 0.5:
        yield at, 0
        speed += _GRAVITY * 1j
        at += speed
        if at.imag > floor:
            at, speed = complex(at.real, floor), complex(across, -speed.imag * _BOUNCE)


def _fountain(_: complex, size: complex, random: Random) -> Flight:
    """Up from the middle of the table's foot, tumbling."""
    at, spin = complex(size.real / 2, size.imag + 1), random.uniform(-0.13, 0.13)
    up = sqrt(2 * _GRAVITY * size.imag * random.uniform(0.7, 1))
    speed = complex(random.uniform(-0.3, 0.3) * size.real * _GRAVITY / up, -up)
    for step in range(round(2 * up / _GRAVITY)):
        yield at, spin * step
        speed += _GRAVITY * 1j
        at += speed


def _whirl(start: complex, size: complex, _: Random) -> Flight:
    """Into a ring that turns, and at last opens out beyond the table."""
    centre, ring = size / 2, min(size.real, size.imag) * 0.36
    for step in count():
        angle, joined = step * pi / 80, min(step / 30, 1)
        radius = ring + max(step - 200, 0) ** 2 / 900
        if radius > abs(centre) + 1:
            return
        place = centre + radius * complex(sin(angle), -cos(angle))
        yield start + (place - start) * joined, angle


def _leaf(_: complex, size: complex, random: Random) -> Flight:
    """Down from above the table, swaying."""
    x, fall, phase = random.uniform(0, size.real), random.uniform(0.8, 1.3), random.uniform(0, 7)
    steps = round(220 / fall)
    for step in range(steps):
        sway = sin(phase + step * fall / 18)
        yield complex(x + sway * 0.8, (size.imag + 2) * step / steps - 1), -sway * 0.6


FLIGHTS = {
    "cascade": Flights(_bounce, 13, leave_trails=True),
    "fountain": Flights(_fountain, 5),
    "whirl": Flights(_whirl, 4),
    "leaves": Flights(_leaf, 5),
}
