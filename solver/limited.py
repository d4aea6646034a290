"""The packed game when the stock may be gone through only so often. docs/solver.md has the proofs.

The last number of a state is its *cursor*: the passes left, times 32, plus the waste's true size.
"""

from functools import cache

from engine import Position
from solver.bits import ALL, WANTED_AND_SAFE, bare_pairs
from solver.losses.last_pass import most_home
from solver.model import PASS, Model, Packed, Plan, Play

_BURYING = 3.0  # How much less promising a stock card is for each tap that it needs.
_NEXT_PASS = 8.0


class LimitedModel(Model):
    """It remembers the states that it has given plays for, so each search needs a new one.

    `goal` is how many cards are to go home. The safe-card rule is proved only for a win.
    """

    def __init__(self, position: Position, goal: int = 52) -> None:
        super().__init__(position)
        self._turned, self.draw = self.draw, 3  # No stock card can be fetched at will.
        self._goal, self._forced = goal, ALL if goal == 52 else 0
        self._stock_cards: dict[int, list[int]] = {}
        self._reach: dict[int, dict[int, tuple[int, float]]] = {}
        self._covered: dict[int, int] = {}  # By the cards' places: a bit for each cursor.

    def root(self, log: Plan | None = None) -> Packed:
        return self._settle(*self.start, log)

    def playable(self, stock: int, waste: int) -> int:
        return sum(self._within_reach(stock, waste))

    def plays(self, state: Packed) -> list[Play]:
        _, locked, home, stock, cursor = state
        key = (locked | stock) << 52 | home
        covered = self._covered.get(key, 0)
        if covered >> cursor & 1:
            return []
        self._covered[key] = covered | _no_better_than(cursor, self._turned)
        if cursor < 2 * PASS:
            cards = self._cards(stock)
            if most_home(self, state, cards, cursor - PASS, self._turned) < self._goal:
                return []
        reach = self._within_reach(stock, cursor)
        beyond = self._beyond_a_safe_card(home, reach)
        return sorted(
            (merit - reach[card][1] if card & stock else merit, card, fetched, sent)
            for merit, card, fetched, sent in super().plays(state)
            if not card & beyond
        )

    def after(self, state: Packed, play: Play, log: Plan | None = None) -> Packed:
        up, locked, home, stock, cursor = state
        if (card := play[1]) & stock:
            # The base class would align the waste, so it is handed a card that is face up.
            cursor = self._within_reach(stock, cursor)[card][0]
            state = up, locked, home, stock ^ card, cursor
        return super().after(state, play, log)

    def _cards(self, stock: int) -> list[int]:
        if stock not in self._stock_cards:
            self._stock_cards[stock] = [card for card in self.order if card & stock]
        return self._stock_cards[stock]

    def _within_reach(self, stock: int, cursor: int) -> dict[int, tuple[int, float]]:
        """Nearest first: the cursor once each card is taken at its first chance, and a penalty."""
        if (key := cursor << 52 | stock) not in self._reach:
            cards = self._cards(stock)
            stops = _stops(cursor, len(cards), self._turned)
            self._reach[key] = {cards[place]: (after, cost) for place, after, cost in stops}
        return self._reach[key]

    def _beyond_a_safe_card(self, home: int, reach: dict[int, tuple[int, float]]) -> int:
        """In Draw 1, to tap past a safe card is never better than to take it on the way."""
        safe = WANTED_AND_SAFE[home][1] & self._forced
        if self._turned == 1 and safe:
            cards = list(reach)
            for place, card in enumerate(cards):
                if card & safe:
                    return sum(cards[place + 1 :])
        return 0

    def _settle(
        self, up: int, locked: int, home: int, stock: int, waste: int, log: Plan | None
    ) -> Packed:
        while True:
            wanted, safe = WANTED_AND_SAFE[home]
            safe &= self._forced
            ready = up & (safe | wanted & ~locked)
            if ready and (ready := ready & bare_pairs(up, locked)):
                card = ready & -ready
                up ^= card
                if card & locked:
                    locked ^= self.frees[card]
                    up |= self.under[card]
            elif (
                self._turned == 1
                and safe & stock
                and waste % PASS
                and (card := safe & self._cards(stock)[waste % PASS - 1])
            ):
                stock, waste = stock ^ card, waste - 1
            else:
                return up, locked, home, stock, waste
            home |= card
            if log is not None:
                log.append((card, True))


@cache
def _stops(cursor: int, size: int, draw: int) -> list[tuple[int, int, float]]:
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
def _no_better_than(cursor: int, draw: int) -> int:
    """A bit for each cursor that taps lead to, with as many passes left or fewer."""
    passes, waste = divmod(cursor, PASS)
    now = sum(1 << size for size in range(waste, PASS, draw))
    later = now | sum(1 << size for size in range(0, PASS, draw))
    return now << passes * PASS | sum(later << left * PASS for left in range(1, passes))
