"""What has been learnt, as it is shipped: 16-bit whole numbers, a file for each draw mode."""

import struct
from bisect import bisect
from functools import cache
from math import exp
from pkgutil import get_data
from typing import NamedTuple

from solver.fair.features import SIZE

CURVE_POINTS = 20
_WEIGHT_SCALE, _CURVE_SCALE = 512, 30_000
_LAYOUT = f"<{SIZE + 2 * CURVE_POINTS}h"


class Learnt(NamedTuple):
    """Self-play leaves the weights a little too sure, so a curve corrects what they say."""

    weights: tuple[int, ...]
    said: list[float]
    won: list[float]

    def chance(self, features: list[int]) -> float:
        weights, said, won = self
        raw = 1 / (1 + exp(-sum([weights[index] for index in features]) / _WEIGHT_SCALE))
        high = min(bisect(said, raw), len(said) - 1)
        along = (raw - said[high - 1]) / (said[high] - said[high - 1])
        return won[high - 1] + along * (won[high] - won[high - 1])


def file_of(draw: int) -> str:
    return f"draw{draw}.weights"


def packed(weights: list[float], said: list[float], won: list[float]) -> bytes:
    """The curve is kept short of certainty, which only a known table can give."""
    curve = (min(round(share * _CURVE_SCALE), _CURVE_SCALE - 1) for share in said + won)
    return struct.pack(_LAYOUT, *(round(weight * _WEIGHT_SCALE) for weight in weights), *curve)


@cache
def learnt(draw: int) -> Learnt:
    numbers = struct.unpack(_LAYOUT, get_data("solver.fair", file_of(draw)) or b"")
    curve = [number / _CURVE_SCALE for number in numbers[SIZE:]]
    return Learnt(numbers[:SIZE], [0, *curve[:CURVE_POINTS], 1], [0, *curve[CURVE_POINTS:], 1])
