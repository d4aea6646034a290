"""The solver's packed game: states, and the few moves worth searching.

A state with fewer cards face up is at least as good as one with more, other things being equal:
cards at home, and in Draw 1 cards in the stock, can be brought to the columns whenever they are
needed, the highest first. So loose cards go home as soon as they can, and cards come to the
columns only as part of the move that needs them. docs/solver.md has the proof.
"""

from itertools import pairwise

from engine import Position
from engine.moves import FOUNDATIONS
from solver.bits import (
    ALL,
    BIT,
    KINGS,
    PAIR,
    SUIT_BELOW,
    WANTED_AND_SAFE,
    bare_pairs,
    each,
    empty_columns,
    mask_of,
    pairs,
    successors,
)

# Face up, locked, home, in the stock or waste; then the waste's size, 0 when aligned.
Packed = tuple[int, int, int, int, int]
# Promise (higher is tried first), the card, the cards fetched to the columns for it, and the
# cards sent home: none if the card goes to a column.
Play = tuple[float, int, int, int]
# One card, and whether it goes home or to a column. A plan leaves out taps and hops.
PlanStep = tuple[int, bool]
Plan = list[PlanStep]
PASS = 32  # Under a limit, each pass that is left adds this to the waste's size.


# The order in which moves are tried. It decides speed, and never a verdict.
_REVEAL = 20  # Plus the cards hidden beneath, and more if one of them is the card's own parent.
_LOCKED_HOME = 15
_STOCK_HOME = 13
_LOOSE_HOME = 8
_PLACE = 7
_EMPTY_COLUMN = 3
_RIVAL = 1  # A stock card that takes a place which a locked card may need.


class Model:
    """What stays fixed while one position is searched."""

    def __init__(self, position: Position) -> None:
        self.per_tap = position.draw
        self.draw = position.draw  # The model's own: with 1, any stock card can be fetched at will.
        self.order = [BIT[card] for card in position.waste + position.stock]
        self.earlier = {card: sum(self.order[:index]) for index, card in enumerate(self.order)}
        self.under: dict[int, int] = {}  # The card that each locked card hides, or 0.
        self.frees: dict[int, int] = {}  # What stops being locked when it leaves.
        self.depth: dict[int, int] = {}  # How many cards it hides in all.
        self.promise: dict[int, float] = {}
        self._playable: dict[int, int] = {}
        locked = 0
        for column in position.columns:
            locked |= self._learn_column([BIT[card] for card in column.down + column.up[:1]])
        up = mask_of(card for column in position.columns for card in column.up)
        home = mask_of(card for suit in FOUNDATIONS for card in position.pile(suit))
        self.bases = sum(card for card, under in self.under.items() if not under)
        cursor = len(position.waste) + PASS * (position.passes or 0)
        self.start: Packed = (up, locked, home, sum(self.order), cursor)

    def _learn_column(self, cards: list[int]) -> int:
        """Fill the tables for a column's locked cards, the deepest first, and return them."""
        base_king = cards[0] & KINGS if cards else 0
        for depth, (under, card) in enumerate(pairwise([0, *cards])):
            self.under[card], self.depth[card] = under, depth
            self.frees[card] = card | under & base_king
            covers_own_parent = PAIR[card] << 4 & sum(cards[:depth])
            reveal = _REVEAL + depth + (3 if covers_own_parent else 0)
            self.promise[card] = reveal if depth else _EMPTY_COLUMN
        return sum(cards) if len(cards) > 1 else sum(cards) & ~base_king

    def root(self, log: Plan | None = None) -> Packed:
        return self.settled(self.start, log)

    def settled(self, state: Packed, log: Plan | None = None) -> Packed:
        """Of a state that holds the waste's true size. Any limit on passes is dropped."""
        up, locked, home, stock, waste = state
        waste %= PASS
        if self.draw == 1 or waste % 3 == 0 or waste == stock.bit_count():
            waste = 0
        return self._settle(up, locked, home, stock, waste, log)

    def playable(self, stock: int, waste: int) -> int:
        """The cards that taps alone bring to the top of the waste in Draw 3."""
        key = stock << 5 | waste
        playable = self._playable.get(key)
        if playable is None:
            cards = [card for card in self.order if card & stock]
            playable = sum(cards[2::3]) | sum(cards[-1:])
            if waste:
                playable |= sum(cards[waste - 1 :: 3])
            self._playable[key] = playable
        return playable

    def plays(self, state: Packed) -> list[Play]:
        """The moves from a settled state, the most promising last."""
        up, locked, home, stock, waste = state
        wanted = WANTED_AND_SAFE[home][0]
        bare = bare_pairs(up, locked)
        empty = empty_columns(up, locked)
        promise = self.promise
        plays: list[Play] = []
        if self.draw == 1:
            playable, spare = 0, home | stock
            wanted, _ = wanted_through(wanted, stock)
        else:
            playable, spare = self.playable(stock, waste), home
            # A wanted stock card is never put on a column: from home it can still come down.
            plays += [(_STOCK_HOME, card, 0, card) for card in each(playable & wanted)]
            playable &= ~wanted

        for card in each(wanted & up):
            sent = card | SUIT_BELOW[card] & stock
            merit = max(promise[card], _LOCKED_HOME) + 0.5 if card & locked else _LOOSE_HOME
            if card & bare:
                plays.append((merit - sent.bit_count() + 1, card, 0, sent))
            elif PAIR[card] & spare:  # Its twin may take over the run that covers it.
                for fetched in fetches(PAIR[card], bare, home, spare, empty):
                    plays.append((merit - 7 - fetched.bit_count(), card, fetched, sent))

        movers = up & locked & ~(WANTED_AND_SAFE[home][0] & bare) | playable
        with_slot = movers & (bare >> 4 | (KINGS if empty else 0))
        for card in each(with_slot):
            merit = promise[card] if card & locked else _RIVAL if PAIR[card] & locked else _PLACE
            plays.append((merit, card, 0, 0))
        for card in each((movers ^ with_slot) & pairs(spare) >> 4):
            merit = promise[card] if card & locked else _RIVAL
            for fetched in fetches(PAIR[card] << 4, bare, home, spare, empty):
                cost = fetched.bit_count() + 2 * (pairs(fetched) & locked).bit_count()
                plays.append((merit - cost, card, fetched, 0))
        plays.sort()
        return plays

    def after(self, state: Packed, play: Play, log: Plan | None = None) -> Packed:
        """Make a move and settle. A `log` receives every step that this takes."""
        up, locked, home, stock, waste = state
        _, card, fetched, sent = play
        if log is not None:
            log += [(parent, False) for parent in each(fetched)][::-1]
            log += [(lower, True) for lower in each(sent)] or [(card, False)]
        if fetched:
            up |= fetched
            home &= ~fetched
            stock &= ~fetched
        if card & locked:
            locked ^= self.frees[card]
            up |= self.under[card]
        elif card & stock:
            stock ^= card
            waste = (stock & self.earlier[card]).bit_count()
            if waste % 3 == 0 or waste == stock.bit_count():
                waste = 0
        if sent:
            return self._settle(up & ~card, locked, home | sent, stock & ~sent, waste, log)
        return self._settle(up | card, locked, home, stock, waste, log)

    def _settle(
        self, up: int, locked: int, home: int, stock: int, waste: int, log: Plan | None
    ) -> Packed:
        """Send home every card for which that cannot be a mistake."""
        while True:
            wanted, safe = WANTED_AND_SAFE[home]
            ready = up & (safe | wanted & ~locked)
            if ready and (ready := ready & bare_pairs(up, locked)):
                card = ready & -ready
                up ^= card
                if card & locked:
                    locked ^= self.frees[card]
                    up |= self.under[card]
            elif safe & stock and (card := self._forced_stock_card(safe & stock, stock, waste)):
                stock ^= card
            else:
                break
            home |= card
            if log is not None:
                log.append((card, True))
        return up, locked, home, stock, waste

    def _forced_stock_card(self, safe: int, stock: int, waste: int) -> int:
        if self.draw == 1:
            return safe & -safe
        # In Draw 3, taking a card regroups those behind it and forfeits a part-turned pass.
        return 0 if waste else sum(c for c in each(safe) if stock & ~self.earlier[c] == c)


def is_won(state: Packed) -> bool:
    _, _, home, _, _ = state
    return home == ALL


def wanted_through(wanted: int, stock: int) -> tuple[int, int]:
    """What is wanted once every stock card that can go home has gone, and those cards."""
    passed = 0
    while going := wanted & stock:
        passed |= going
        wanted ^= going | successors(going)
    return wanted, passed


def fetches(pair: int, bare: int, home: int, spare: int, empty: int) -> list[int]:
    """Every smallest set of `spare` cards whose coming to the columns makes `pair` bare.

    A fetched card needs a parent, and one from home needs the next of its suit to come down
    first. Both are one rank higher, so this climbs the ranks with at most one card a colour.
    """
    found = []
    climbs = [(card, card) for card in each(pair & spare)]
    while climbs:
        fetched, highest = climbs.pop()
        if highest & KINGS:
            if highest.bit_count() <= empty:
                found.append(fetched)
            continue
        choices = [in_the_way := successors(highest & home) & home]
        lacking = pairs(highest) << 4 & ~bare & ~pairs(in_the_way)
        while lacking:
            parents = PAIR[lacking & -lacking]
            lacking ^= parents
            choices = [chosen | card for chosen in choices for card in each(parents & spare)]
        for chosen in choices:
            if chosen:
                climbs.append((fetched | chosen, chosen))
            else:
                found.append(fetched)
    return found
