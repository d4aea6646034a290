"""Compares a move with a plan by playing both out, over the same reshuffles of the unseen cards.

A game scores 1 for a win or, under a limit on passes, 1 for each card at home.
"""

from collections.abc import Generator, Iterator, Set
from itertools import permutations
from math import sqrt
from random import Random
from typing import NamedTuple

from engine import Card, Line, Move, Position
from solver.fair.player import cards_sent_home, quick_plan
from solver.fair.sight import Sight
from solver.solving import Polish, winning_within

_FEWEST_TABLES, _MOST_TABLES = 12, 60
_FEW_CARDS = 4  # With no more unseen, every table is played.
_SMALL_GAP, _SMALL_GAP_IN_CARDS = 0.15, 0.75  # For each table.
_SURE, _HOPELESS = 2.5, 1.0  # In standard deviations of the gap.
_ENDGAME_SLICES = 200


class Counted(NamedTuple):
    is_in_cards: bool = False
    tables: int = 0
    by_move: int = 0  # Its scores, added up.
    by_plan: int = 0
    squares: int = 0  # Of the gap on each table.

    @property
    def gap(self) -> int:
        return self.by_plan - self.by_move

    @property
    def is_clear(self) -> bool:
        """Whether the plan is ahead by more than chance would explain, and by enough to matter."""
        matters = not self.is_in_cards or self.gap >= _SMALL_GAP_IN_CARDS * self.tables
        return matters and self.gap >= _SURE * sqrt(self.squares) > 0

    @property
    def is_small(self) -> bool:
        small = _SMALL_GAP_IN_CARDS if self.is_in_cards else _SMALL_GAP
        return self.gap + _HOPELESS * sqrt(self.squares + 1) < small * self.tables


def counting(
    position: Position, move: Move, plan: Line, unseen: Set[Card] = frozenset()
) -> Generator[None, None, Counted]:
    """No unseen card's place matters.

    A hurried count dismisses most doubts. It may miss one way on every table, so it proves none.
    """
    if not position.passes:
        rough = yield from _counting(position, move, plan, unseen, is_hurried=True)
        if not rough.is_clear:
            return rough
    return (yield from _counting(position, move, plan, unseen, is_hurried=False))


def _counting(
    position: Position, move: Move, plan: Line, unseen: Set[Card], *, is_hurried: bool
) -> Generator[None, None, Counted]:
    """It stops as soon as the gap is clear, or clearly small."""
    tally, plans = Counted(is_in_cards=bool(position.passes)), dict[Sight, Line]()
    for table in _tables(position, unseen):
        left = {*table.stock[len(table.stock) - len(unseen) :]}
        by_move = yield from _score(table.play(move), left, plans, is_hurried)
        by_plan = yield from _score(table.after(plan), left, plans, is_hurried)
        tally = tally._replace(
            tables=tally.tables + 1,
            by_move=tally.by_move + by_move,
            by_plan=tally.by_plan + by_plan,
            squares=tally.squares + (by_plan - by_move) ** 2,
        )
        if tally.tables >= _FEWEST_TABLES and (tally.is_clear or tally.is_small):
            break
    return tally


def _tables(position: Position, unseen: Set[Card]) -> Iterator[Position]:
    cards, random = sorted([*position.hidden, *unseen]), Random(0)
    if len(cards) <= _FEW_CARDS:
        orders = list(map(list, permutations(cards)))
        random.shuffle(orders)
    else:
        orders = [random.sample(cards, len(cards)) for _ in range(_MOST_TABLES)]
    return (position.with_unseen(unseen, order) for order in orders)


def _score(
    position: Position, unseen: Set[Card], plans: dict[Sight, Line], is_hurried: bool
) -> Generator[None, None, int]:
    """What the fair player makes of it from here. Many tables look alike, and share `plans`."""
    if position.passes:
        return (yield from cards_sent_home(position, unseen - {*position.waste}))
    while not position.is_open:
        if (sight := Sight.of(position)) not in plans:
            plans[sight] = yield from quick_plan(sight, is_hurried=is_hurried)
        if not plans[sight]:
            return False
        position = position.after(plans[sight])
        yield
    return position.won or bool((yield from winning_within(position, _ENDGAME_SLICES, Polish.NONE)))
