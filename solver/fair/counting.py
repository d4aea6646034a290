"""Compares a move with a plan by playing both out, over the same reshuffles of the hidden cards."""

from collections.abc import Generator, Iterator
from itertools import permutations
from math import sqrt
from random import Random
from typing import NamedTuple

from engine import Line, Move, Position
from solver.fair.player import advising
from solver.fair.sight import Sight
from solver.solving import Polish, winning_within

_FEWEST_TABLES, _MOST_TABLES = 12, 60
_FEW_CARDS = 4  # With no more hidden, every table is played.
_SMALL_GAP = 0.15
_SURE, _HOPELESS = 2.5, 1.0  # In standard deviations of the gap.
_ENDGAME_SLICES = 200


class Counted(NamedTuple):
    tables: int = 0
    move_wins: int = 0
    plan_wins: int = 0
    differences: int = 0  # Tables on which only one of them won.

    @property
    def is_clear(self) -> bool:
        """Whether the plan is ahead by more than chance would explain."""
        return self.plan_wins - self.move_wins >= _SURE * sqrt(self.differences) > 0

    @property
    def is_small(self) -> bool:
        doubt = _HOPELESS * sqrt(self.differences + 1)
        return self.plan_wins - self.move_wins + doubt < _SMALL_GAP * self.tables


def counting(position: Position, move: Move, plan: Line) -> Generator[None, None, Counted]:
    """It stops as soon as the gap is clear, or clearly small. No hidden card's place matters."""
    tally = Counted()
    for table in _tables(position):
        by_move = yield from _is_won(table.play(move))
        by_plan = yield from _is_won(table.after(plan))
        tally = Counted(
            tally.tables + 1,
            tally.move_wins + by_move,
            tally.plan_wins + by_plan,
            tally.differences + (by_move != by_plan),
        )
        if tally.tables >= _FEWEST_TABLES and (tally.is_clear or tally.is_small):
            break
    return tally


def _tables(position: Position) -> Iterator[Position]:
    hidden, random = sorted(position.hidden), Random(0)
    if len(hidden) <= _FEW_CARDS:
        orders = list(map(list, permutations(hidden)))
        random.shuffle(orders)
    else:
        orders = [random.sample(hidden, len(hidden)) for _ in range(_MOST_TABLES)]
    return map(position.with_hidden, orders)


def _is_won(position: Position) -> Generator[None, None, bool]:
    """Whether the fair player wins from here."""
    while not position.is_open:
        if not (advice := (yield from advising(Sight.of(position), quick=True))).moves:
            return False
        position = position.after(advice.moves)
        yield
    return position.won or bool((yield from winning_within(position, _ENDGAME_SLICES, Polish.NONE)))
