"""The learnt weights, as they are shipped: 16-bit whole numbers, a file for each draw mode."""

import struct
from functools import cache
from pkgutil import get_data

from solver.fair.features import SIZE

SCALE = 512
_LAYOUT = f"<{SIZE}h"


def file_of(draw: int) -> str:
    return f"draw{draw}.weights"


def packed(learnt: list[float]) -> bytes:
    return struct.pack(_LAYOUT, *(round(weight * SCALE) for weight in learnt))


@cache
def weights(draw: int) -> tuple[int, ...]:
    return struct.unpack(_LAYOUT, get_data("solver.fair", file_of(draw)) or b"")
