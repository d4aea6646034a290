"""The choices of a player who cannot see face-down cards.

Once the stock has been seen, news arrives only when a card turns over. So a choice is a way to turn
one, and the plays on the way there need no judging of their own. drawing.py adds the other ways.
"""

from collections.abc import Mapping
from copy import copy
from enum import Enum, auto
from math import inf
from typing import NamedTuple, Self

from engine import Position
from solver.bits import ALL, CARD, KINGS, WANTED_AND_SAFE, bare_pairs
from solver.losses.openings import Openings
from solver.model import Model, Packed, Plan, Play

Plays = tuple[Play, ...]
_HURRIED_STATES = 40


class BlindTable(NamedTuple):
    """A packed state in which only face-up cards are locked."""

    state: Packed
    hides: dict[int, int]  # For each card that lies on face-down ones, how many.


class End(Enum):
    """How an option ends."""

    TURN = auto()  # A card has left a face-down one.
    DRAW = auto()  # A card that was never seen has come up in the stock.
    STOP = auto()  # The game is over.


class Option(NamedTuple):
    """The table at the end of some plays. Any card that this has shown is still unseen."""

    state: Packed
    plays: Plays
    end: End = End.TURN

    @property
    def card(self) -> int:
        """The card that has left a face-down one, or 0."""
        return self.plays[-1][1] if self.end is End.TURN else 0

    def moves_any(self, cards: int) -> bool:
        return any((card | fetched | sent) & cards for _, card, fetched, sent in self.plays)


class BlindModel(Model):
    """A locked card leaves nothing behind it here, and only a play can move it."""

    # The search goes past enough only until it can turn a card.
    enough_states, most_states = 200, inf
    is_limited = False  # Whether the passes can run out.

    def __init__(self, position: Position) -> None:
        """It takes no notice of which cards are face down."""
        super().__init__(position)
        self.unseen_stock = 0
        self.under = dict.fromkeys(CARD, 0)
        self.frees = {card: card for card in CARD}
        self.promise = dict.fromkeys(CARD, 0.0)
        up, locked, home, stock, waste = self.start
        self.start = up, locked & up, home, stock, waste

    def hurried(self) -> Self:
        """For imagined games, which only compare two moves."""
        model = copy(self)
        model.enough_states = _HURRIED_STATES
        return model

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
        return self._explored(table)[0]

    def reach(self, stock: int, waste: int) -> tuple[int, int]:
        """The stock cards that taps bring to the top, and those that are nearly in reach."""
        return stock if self.draw == 1 else self.playable(stock, waste), 0

    def openings(self, stock: int, waste: int) -> Mapping[int, int]:
        return Openings(self, stock, waste)

    def _explored(self, table: BlindTable) -> tuple[list[Option], list[tuple[Packed, Plays]]]:
        """The ways to turn a card, and the states on the way. Each comes with its fewest plays."""
        covers = sum(table.hides)
        found: dict[Packed, Option] = {}
        seen: dict[Packed, int] = {}
        self._is_new(table.state, seen)
        queue: list[tuple[Packed, Plays, list[Play]]] = [(table.state, (), [])]
        for count, (state, path, earlier) in enumerate(queue):
            if count >= (self.enough_states if found else self.most_states):
                break
            plays = self._plays_worth_making(state)
            turns = [play for play in plays if play[1] & covers]
            for play in plays:
                if play in earlier:  # Turned sooner, it would have left more to choose from.
                    continue
                child = self.after(state, play)
                if self._is_new(child, seen):
                    if play[1] & covers:
                        found[child] = Option(child, (*path, play))
                    else:
                        queue.append((child, (*path, play), turns))
        return list(found.values()), [(state, path) for state, path, _ in queue]

    def _is_new(self, state: Packed, seen: dict[Packed, int]) -> bool:
        """It notes the state too."""
        is_new, seen[state] = state not in seen, 1
        return is_new

    def _plays_worth_making(self, state: Packed) -> list[Play]:
        if safe := safe_locked_cards(state):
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


def safe_locked_cards(state: Packed) -> int:
    """Those that can go home now, and lose nothing by it."""
    up, locked, home, _, _ = state
    safe = WANTED_AND_SAFE[home][1] & locked
    return safe and safe & bare_pairs(up, locked)


def face_down(state: Packed) -> int:
    up, _, home, stock, _ = state
    return ALL & ~(up | home | stock)
