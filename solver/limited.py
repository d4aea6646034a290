"""The packed game under a limit on passes. docs/solver.md has the proofs."""

from engine import Position
from solver.bits import ALL, WANTED_AND_SAFE, bare_pairs
from solver.cursor import CursorModel, no_better_than
from solver.losses.last_pass import most_home
from solver.model import PASS, Packed, Plan, Play


class LimitedModel(CursorModel):
    """It remembers the states that it has given plays for, so each search needs a new one.

    `goal` is how many cards are to go home. The safe-card rule is proved only for a win.
    """

    def __init__(self, position: Position, goal: int = 52) -> None:
        super().__init__(position)
        self._goal, self._forced = goal, ALL if goal == 52 else 0
        self._covered: dict[int, int] = {}  # By the cards' places: a bit for each cursor.

    def plays(self, state: Packed) -> list[Play]:
        _, locked, home, stock, cursor = state
        key = (locked | stock) << 52 | home
        covered = self._covered.get(key, 0)
        if covered >> cursor & 1:
            return []
        self._covered[key] = covered | no_better_than(cursor, self.per_tap)
        if cursor < 2 * PASS:
            cards = self.cards(stock)
            if most_home(self, state, cards, cursor - PASS, self.per_tap) < self._goal:
                return []
        reach = self._within_reach(stock, cursor)
        beyond = self._beyond_a_safe_card(home, reach)
        return sorted(
            (merit - reach[card][1] if card & stock else merit, card, fetched, sent)
            for merit, card, fetched, sent in super().plays(state)
            if not card & beyond
        )

    def _beyond_a_safe_card(self, home: int, reach: dict[int, tuple[int, float]]) -> int:
        """In Draw 1, to tap past a safe card is never better than to take it on the way."""
        safe = WANTED_AND_SAFE[home][1] & self._forced
        if self.per_tap == 1 and safe:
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
                self.per_tap == 1
                and safe & stock
                and waste % PASS
                and (card := safe & self.cards(stock)[waste % PASS - 1])
            ):
                stock, waste = stock ^ card, waste - 1
            else:
                return up, locked, home, stock, waste
            home |= card
            if log is not None:
                log.append((card, True))
