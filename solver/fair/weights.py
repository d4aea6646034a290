"""What has been learnt, as it is shipped: 16-bit whole numbers, a file for each kind of game.

A weight is one that all phases of a game share, plus one for the phase.
"""

from array import array
from bisect import bisect
from enum import StrEnum, auto
from functools import cache
from itertools import product
from math import exp
from operator import add
from pkgutil import get_data

from engine.position import DRAW_MODES
from solver.bits import ALL
from solver.fair.features import SIZE
from solver.fair.options import BlindModel, Option
from solver.model import PASS

CURVE_POINTS = 20
_WEIGHT_SCALE, _CURVE_SCALE = 512, 30_000
_EARLY = 12  # It is early in the first pass while more of the stock than this is unseen.
_STAGES, _MOST_PASSES = 3, 3


class Skill(StrEnum):
    SEEN = auto()  # To win, with the stock seen and no limit on passes.
    UNSEEN = auto()  # The same, until the stock has been seen.
    LIMITED = auto()  # To send cards home, under a limit.

    @staticmethod
    def of(model: BlindModel) -> "Skill":
        return (
            Skill.LIMITED
            if model.is_limited
            else Skill.UNSEEN
            if model.unseen_stock
            else Skill.SEEN
        )

    @property
    def phases(self) -> int:
        return {Skill.SEEN: 0, Skill.UNSEEN: 2, Skill.LIMITED: _STAGES * _MOST_PASSES}[self]


_supplied: dict[tuple[int, Skill], bytes] = {}


def phase_of(model: BlindModel, option: Option) -> int:
    """From 1: early or late in the first pass or after it, for each count of passes left. Or 0."""
    _, _, _, stock, cursor = option.state
    unseen = (stock & model.unseen_stock).bit_count()
    stage = 1 if unseen > _EARLY else 2 if unseen else 3
    if model.is_limited:
        return stage + _STAGES * (min(cursor // PASS, _MOST_PASSES) - 1)
    return stage if unseen else 0


def secured(model: BlindModel, option: Option) -> float:
    """The part of an option's worth that needs no estimate: under a limit, the cards at home."""
    return option.state[2].bit_count() / ALL.bit_count() if model.is_limited else 0


class Learnt:
    def __init__(self, content: bytes) -> None:
        numbers = array("h", content)
        self._tables = [numbers[at : at + SIZE] for at in range(0, len(numbers) - SIZE, SIZE)]
        self._in_phase = {0: self._tables[0].tolist()}
        curve = [number / _CURVE_SCALE for number in numbers[-2 * CURVE_POINTS :]]
        self._said, self._won = [0, *curve[:CURVE_POINTS], 1], [0, *curve[CURVE_POINTS:], 1]

    def share(self, features: list[int], phase: int) -> float:
        """How much is expected of what is not yet secured."""
        if phase not in self._in_phase:
            self._in_phase[phase] = list(map(add, self._tables[0], self._tables[phase]))
        weights = self._in_phase[phase]
        return 1 / (1 + exp(-sum([weights[index] for index in features]) / _WEIGHT_SCALE))

    def chance(self, worth: float) -> float:
        """How often self-play went on to win from options of that worth."""
        said, won = self._said, self._won
        high = min(bisect(said, worth), len(said) - 1)
        along = (worth - said[high - 1]) / (said[high] - said[high - 1])
        return won[high - 1] + along * (won[high] - won[high - 1])


def file_of(draw: int, skill: Skill) -> str:
    return f"draw{draw}-{skill}.weights"


def packed(weights: list[float], said: list[float], won: list[float]) -> bytes:
    """The curve is kept short of certainty, which only a known table can give."""
    curve = [min(round(share * _CURVE_SCALE), _CURVE_SCALE - 1) for share in said + won]
    return array("h", [round(weight * _WEIGHT_SCALE) for weight in weights] + curve).tobytes()


def _file_size(skill: Skill) -> int:
    return 2 * (SIZE * (1 + skill.phases) + 2 * CURVE_POINTS)


def all_files() -> bytes:
    """For the page, which fetches them only once play has begun, and then calls `supply`."""
    return b"".join(_read(*each) for each in product(DRAW_MODES, Skill))


def supply(files: bytes) -> None:
    for draw, skill in product(DRAW_MODES, Skill):
        _supplied[draw, skill], files = files[: _file_size(skill)], files[_file_size(skill) :]


@cache
def learnt(draw: int, skill: Skill) -> Learnt:
    return Learnt(_supplied.pop((draw, skill), b"") or _read(draw, skill))


def _read(draw: int, skill: Skill) -> bytes:
    return get_data("solver.fair", file_of(draw, skill)) or b""
