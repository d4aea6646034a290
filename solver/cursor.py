"""The packed game in which it matters how far the stock has been turned, and how often.

The last number of a state is its *cursor*: the passes left, times 32, plus the waste's true size.
"""

from functools import cache

from engine import Position
from solver.model import PASS, Model, Packed, Plan, Play

_BURYING = 3.0  # How much less promising a stock card is for each tap that it needs.
_NEXT_PASS = 8.0


class CursorModel(Model):
    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.draw = 3  # No stock card can be fetched at will.
        self._stock_cards: dict[int, list[int]] = {}
        self._reach: dict[int, dict[int, tuple[int, float]]] = {}

    def settled(self, state: Packed, log: Plan | None = None) -> Packed:
        return self._settle(*state, log)

    def playable(self, stock: int, waste: int) -> int:
        return sum(self._within_reach(stock, waste))

    def after(self, state: Packed, play: Play, log: Plan | None = None) -> Packed:
        up, locked, home, stock, cursor = state
        if (card := play[1]) & stock:
            # The base class would align the waste, so it is handed a card that is face up.
            cursor = self._within_reach(stock, cursor)[card][0]
            state = up, locked, home, stock ^ card, cursor
        return super().after(state, play, log)

    def cards(self, stock: int) -> list[int]:
        if stock not in self._stock_cards:
            self._stock_cards[stock] = [card for card in self.order if card & stock]
        return self._stock_cards[stock]

    def _within_reach(self, stock: int, cursor: int) -> dict[int, tuple[int, float]]:
        """Nearest first: the cursor once each card is taken at its first chance, and a penalty."""
        if (key := cursor << 52 | stock) not in self._reach:
            cards = self.cards(stock)
            stops = stops_of(cursor, len(cards), self.per_tap)
            self._reach[key] = {cards[place]: (after, cost) for place, after, cost in stops}
        return self._reach[key]


@cache
def stops_of(cursor: int, size: int, draw: int) -> list[tuple[int, int, float]]:
    """Each place, from 0, that taps bring to the top; the cursor once it is taken; a penalty."""
    passes, waste = divmod(cursor, PASS)
    now = dict.fromkeys([*range(waste, size, draw), size])
    later = dict.fromkeys([*range(0, size, draw), size]) if passes > 1 else {}
    stops = [
        (top - 1, passes * PASS + top - 1, taps * _BURYING / passes) for taps, top in enumerate(now)
    ]
    stops += [
        (top - 1, (passes - 1) * PASS + top - 1, _NEXT_PASS + (len(now) + taps) * _BURYING / passes)
        for taps, top in enumerate(later)
        if top not in now
    ]
    return [stop for stop in stops if stop[0] >= 0]


@cache
def no_better_than(cursor: int, draw: int) -> int:
    """A bit for each cursor that taps lead to, with as many passes left or fewer."""
    passes, waste = divmod(cursor, PASS)
    now = sum(1 << size for size in range(waste, PASS, draw))
    later = now | sum(1 << size for size in range(0, PASS, draw))
    return now << passes * PASS | sum(later << left * PASS for left in range(1, passes))
