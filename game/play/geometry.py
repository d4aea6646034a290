"""Pointer geometry: what was pressed, and where a dragged card would land."""

from collections.abc import Mapping
from math import hypot, inf
from typing import NamedTuple

from engine import Move, Pile
from engine.moves import COLUMNS, FOUNDATIONS, HOME

TAP_SLOP_PX = 9
# A card lies squarely on a pile that it overlaps so many times more than any legal one.
_SQUARE_RATIO = 3


class Touch(NamedTuple):
    x: float
    y: float
    at_ms: float

    def distance(self, other: "Touch") -> float:
        return hypot(self.x - other.x, self.y - other.y)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def shifted(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def joined(self, other: "Box") -> "Box":
        left, top, _, _ = map(min, self, other)
        _, _, right, bottom = map(max, self, other)
        return Box(left, top, right, bottom)

    def holds(self, touch: Touch) -> bool:
        return self.left <= touch.x <= self.right and self.top <= touch.y <= self.bottom

    def overlap(self, other: "Box") -> float:
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(width, 0) * max(height, 0)


def pile_at(touch: Touch, areas: Mapping[Pile, Box]) -> Pile | None:
    """The pile under a touch; of two, the later. A column reaches down to what lies below."""
    touched = [pile for pile, area in areas.items() if area.holds(touch)]
    above = [pile for pile in COLUMNS if areas[pile]._replace(bottom=inf).holds(touch)]
    return next(reversed(touched or above), None)


def landing_move(card: Box, moves: list[Move], areas: Mapping[Pile, Box]) -> Move | None:
    """The legal move whose pile the card overlaps most, unless it lies squarely on another pile."""

    def overlap(move: Move) -> float:
        piles = FOUNDATIONS if move.to == HOME else (move.to,)
        return sum(card.overlap(areas[pile]) for pile in piles)

    best = max(moves, key=overlap, default=None)
    most = max(map(card.overlap, areas.values()))
    return best if best and overlap(best) * _SQUARE_RATIO > most else None
