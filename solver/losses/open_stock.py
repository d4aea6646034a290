"""Draw 3 made easier: the columns are real, but a stock card that has come up stays in reach.

It is searched like Draw 1, in far fewer states than Draw 3, and losing it proves the real loss.
It catches losses that hang on the exact state of the columns, which the easy game blurs.
"""

from engine import Position
from solver.bits import KINGS, PAIR, WANTED_AND_SAFE, bare_pairs, each, empty_columns, pairs
from solver.losses.openings import Openings
from solver.model import Model, Packed, Plan, fetches, wanted_through


class OpenStockModel(Model):
    """In a state, stock cards that are still closed count as locked, and the place of the waste's
    size is taken by the stock cards that have been able to leave."""

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        up, locked, home, self._stock, waste = Model(position).root()
        self._openings = Openings(self, self._stock, waste)
        self._root = up, locked | self._stock, home, 0, 0
        self.draw = 1

    def root(self, log: Plan | None = None) -> Packed:
        return self._settle(*self._root, log)

    def _settle(
        self, up: int, locked: int, home: int, stock: int, leaving: int, log: Plan | None
    ) -> Packed:
        while True:
            opening = locked & self._openings[leaving]
            up, locked, home, stock, _ = super()._settle(
                up, locked ^ opening, home, stock | opening, 0, log
            )
            closed = locked & self._stock
            if not closed:
                return up, locked, home, stock, 0
            keys = self._openings.keys_to(closed) & ~closed & ~leaving
            more = keys & ~stock | _able_to_leave(keys & stock, up, locked, home, stock)
            if not more:
                return up, locked, home, stock, leaving
            leaving |= more


def _able_to_leave(cards: int, up: int, locked: int, home: int, stock: int) -> int:
    bare, empty = bare_pairs(up, locked), empty_columns(up, locked)
    spare = home | stock
    _, passed = wanted_through(WANTED_AND_SAFE[home][0], stock)
    able = cards & (passed | bare >> 4 | (KINGS if empty else 0))
    for card in each(cards & ~able & pairs(spare) >> 4):
        if fetches(PAIR[card] << 4, bare, home, spare, empty):
            able |= card
    return able
