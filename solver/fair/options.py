"""The choices of a player who cannot see face-down cards.

News arrives only when a card turns over. So a choice is a way to turn one, and the plays on the
way there need no judging of their own.
"""

from typing import NamedTuple

from solver.bits import ALL, CARD, KINGS, WANTED_AND_SAFE, bare_pairs
from solver.fair.sight import Sight
from solver.model import Model, Packed, Plan, Play

MOST_STATES = 200  # The search goes on past this only until it has an option.

_Path = tuple[Play, ...]


class BlindTable(NamedTuple):
    """A packed state in which only face-up cards are locked."""

    state: Packed
    hides: dict[int, int]  # For each card that lies on face-down ones, how many.


class Option(NamedTuple):
    """The table just after a card has left a face-down one, which is still unseen."""

    state: Packed
    plays: _Path

    @property
    def card(self) -> int:
        return self.plays[-1][1]

    def moves_any(self, cards: int) -> bool:
        return any((card | fetched | sent) & cards for _, card, fetched, sent in self.plays)


class BlindModel(Model):
    """A locked card leaves nothing behind it here, and only a play can move it."""

    def __init__(self, sight: Sight) -> None:
        super().__init__(sight.stand_in())
        self.under = dict.fromkeys(CARD, 0)
        self.frees = {card: card for card in CARD}
        self.promise = dict.fromkeys(CARD, 0.0)
        up, locked, home, stock, waste = self.start
        self.start = up, locked & up, home, stock, waste

    def table(self, log: Plan | None = None) -> BlindTable:
        _, locked, _, _, _ = self.start
        return BlindTable(self.root(log), {c: n for c, n in self.depth.items() if n and c & locked})

    def turned(self, table: BlindTable, option: Option, card: int) -> BlindTable:
        """The table if `card` turns up."""
        up, locked, home, stock, waste = option.state
        hides = dict(table.hides)
        if beneath := hides.pop(option.card) - 1:
            hides[card] = beneath
        locked |= card if beneath else card & ~KINGS
        return BlindTable(self._settle(up | card, locked, home, stock, waste, None), hides)

    def options(self, table: BlindTable) -> list[Option]:
        """Breadth first, so that each comes with its fewest plays."""
        covers = sum(table.hides)
        found: dict[Packed, Option] = {}
        seen = {table.state}
        queue: list[tuple[Packed, _Path, list[Play]]] = [(table.state, (), [])]
        for count, (state, path, earlier) in enumerate(queue):
            if count >= MOST_STATES and found:
                break
            plays = self._plays_worth_making(state)
            turns = [play for play in plays if play[1] & covers]
            for play in plays:
                if play in earlier:  # Turned sooner, it would have left more to choose from.
                    continue
                child = self.after(state, play)
                if child not in seen:
                    seen.add(child)
                    if play[1] & covers:
                        found[child] = Option(child, (*path, play))
                    else:
                        queue.append((child, (*path, play), turns))
        return list(found.values())

    def _plays_worth_making(self, state: Packed) -> list[Play]:
        up, locked, home, _, _ = state
        safe = WANTED_AND_SAFE[home][1] & locked
        if safe and (safe := safe & bare_pairs(up, locked)):
            return [(0.0, safe & -safe, 0, safe & -safe)]
        return [(0.0, card, fetched, sent) for _, card, fetched, sent in self.plays(state)[::-1]]

    def _settle(
        self, up: int, locked: int, home: int, stock: int, waste: int, log: Plan | None
    ) -> Packed:
        while True:
            wanted, safe = WANTED_AND_SAFE[home]
            ready = up & wanted & ~locked
            if ready and (ready := ready & bare_pairs(up, locked)):
                card = ready & -ready
                up ^= card
            elif safe & stock and (card := self._forced_stock_card(safe & stock, stock, waste)):
                stock ^= card
            else:
                return up, locked, home, stock, waste
            home |= card
            if log is not None:
                log.append((card, True))


def unseen(state: Packed) -> int:
    up, _, home, stock, _ = state
    return ALL & ~(up | home | stock)
