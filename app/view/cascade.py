"""The flight of the bouncing cards after a win. Lengths are in card widths."""

from collections.abc import Iterator
from random import Random

_GRAVITY = 0.011
_BOUNCE = 0.78


def flight(
    x: float, y: float, width: float, floor: float, random: Random
) -> Iterator[tuple[float, float]]:
    """Where a card's corner is at each step, until it has left the table at one side."""
    roomier_side = 1 if x < width / 2 else -1
    across = random.uniform(0.035, 0.1) * (roomier_side if random.random() < 0.7 else -roomier_side)
    down = random.uniform(-0.14, 0.02)
    while -1 < x < width:
        yield x, y
        down += _GRAVITY
        x, y = x + across, y + down
        if y > floor:
            y, down = floor, -down * _BOUNCE
