"""The table as far as it has been entered, which may be an impossible one."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from engine import Card, Cards, Column, Pile, Position
from engine.cards import FULL_DECK, SUITS, UNKNOWN
from engine.moves import COLUMNS, FOUNDATIONS, STOCK
from engine.position import STOCK_SIZE

FACE_DOWN = -1
MOST_FACE_DOWN = 6
_NEW_DEAL = tuple(Column((UNKNOWN,) * count, ()) for count in range(len(COLUMNS)))


class Place(NamedTuple):
    pile: Pile
    depth: int = 0  # Among a column's face-up cards, or FACE_DOWN. In the stock, from the first.


class Trouble(Enum):
    NO_CARD = auto()  # At that place.
    BROKEN_RUN = auto()
    TOO_FEW_ON_THE_TABLE = auto()  # They would leave over 24 for the stock.
    STOCK_SIZE = auto()


class Draft(NamedTuple):
    draw: int = 1
    is_new: bool = True  # A new deal, in which only the stock and seven cards are asked for.
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    columns: tuple[Column, ...] = _NEW_DEAL
    stock: Cards = ()  # In the order of a pass, with the waste. UNKNOWN is a gap.
    turned: int = 0  # So many of those are in the waste.

    @staticmethod
    def of(position: Position, unknown: Collection[Card]) -> "Draft":
        def given(cards: Cards) -> Cards:
            return tuple(UNKNOWN if card in unknown else card for card in cards)

        columns = tuple(Column(given(down), up) for down, up in position.columns)
        stock = given(position.waste + position.stock)
        turned = len(position.waste)
        return Draft(position.draw, False, position.foundations, columns, stock, turned)

    def position(self) -> Position:
        """The table as entered so far. Its face-down cards may be UNKNOWN."""
        waste, stock = self.stock[: self.turned], self.stock[self.turned :]
        return Position(self.draw, self.columns, stock, waste, self.foundations)

    @property
    def stock_room(self) -> int:
        """What the rest of the table leaves, with any face-up cards that it must still get."""
        sizes = (len(c.down) + max(len(c.up), self._needs_a_card(c)) for c in self.columns)
        return len(FULL_DECK) - sum(self.foundations) - sum(sizes)

    def column(self, pile: Pile) -> Column:
        return self.columns[COLUMNS.index(pile)]

    def card_at(self, place: Place) -> Card | None:
        pile, depth = place
        if pile in FOUNDATIONS:
            return next(iter(self.position().playable(pile)), None)
        cards = self.stock if pile == STOCK else self.column(pile).up
        return cards[depth] if 0 <= depth < len(cards) and cards[depth] != UNKNOWN else None

    def places(self) -> list[Place]:
        """The places in order of entry. A column ends with one more, if a card could follow."""
        places = [Place(pile) for pile in FOUNDATIONS]
        for pile, (_, up) in zip(COLUMNS, self.columns, strict=True):
            length = len(up) + bool(not up or self.offered(Place(pile, len(up))))
            places += [Place(pile, depth) for depth in range(FACE_DOWN, length)]
        size = max(min(self.stock_room, STOCK_SIZE), len(self.stock))
        return places + [Place(STOCK, depth) for depth in range(size)]

    def offered(self, place: Place) -> list[Card]:
        pile, depth = place
        used = set(self.position().dealing_order()) - {self.card_at(place)}
        if pile in FOUNDATIONS:
            used -= set(self.position().pile(pile))
            lowest = min((card.rank for card in used if card.suit == pile), default=14)
            return [card for card in FULL_DECK if card.suit == pile and card.rank < lowest]
        free = [card for card in FULL_DECK if card not in used] if depth != FACE_DOWN else []
        parent = self.card_at(Place(pile, depth - 1)) if pile in COLUMNS else None
        return [card for card in free if not parent or card.fits_on(parent)]

    def troubles(self) -> Iterator[tuple[Place, Trouble]]:
        """Whatever keeps it from being a table, in the order of entry."""
        for pile, column in zip(COLUMNS, self.columns, strict=True):
            if self._needs_a_card(column) and not column.up:
                yield Place(pile), Trouble.NO_CARD
            for depth, (under, over) in enumerate(pairwise(column.up), 1):
                if not over.fits_on(under):
                    yield Place(pile, depth), Trouble.BROKEN_RUN
        room, size = self.stock_room, len(self.stock)
        if room > STOCK_SIZE:
            yield Place(FOUNDATIONS[0]), Trouble.TOO_FEW_ON_THE_TABLE
        elif UNKNOWN in self.stock:
            yield Place(STOCK, self.stock.index(UNKNOWN)), Trouble.NO_CARD
        elif size != room:
            last = self.places()[-1]
            yield Place(STOCK, size) if size < room else last, Trouble.STOCK_SIZE

    def first_trouble(self) -> Place | None:
        return next((place for place, _ in self.troubles()), None)

    def place_after(self, place: Place) -> Place | None:
        """The place to ask for next: a gap in a new deal or the stock, or else the next in turn."""
        places = self.places()
        if (
            place not in places
        ):  # A stock that the table leaves no room for has lost its last place.
            return self.first_trouble()
        if self.is_new or place.pile == STOCK:
            tops = [Place(pile) for pile in COLUMNS] if self.is_new else []
            gaps = [p for p in places if (p in tops or p.pile == STOCK) and not self.card_at(p)]
            later = [each for each in gaps if places.index(each) > places.index(place)]
            return next(iter(later + gaps), None) or self.first_trouble()
        following = next(iter(places[places.index(place) + 1 :]), None)
        is_stock_next = not following or following.pile == STOCK
        return self.first_trouble() if is_stock_next else following

    def with_card(self, place: Place, card: Card) -> "Draft":
        pile, depth = place
        if pile in FOUNDATIONS:
            return self._with_rank(pile, card.rank)
        if pile == STOCK:
            before = (self.stock + (UNKNOWN,) * depth)[:depth]
            return self._with_stock((*before, card, *self.stock[depth + 1 :]))
        down, up = self.column(pile)
        return self._with_column(pile, Column(down, (*up[:depth], card, *up[depth + 1 :])))

    def with_face_down(self, pile: Pile, count: int) -> "Draft":
        down, up = self.column(pile)
        return self._with_column(pile, Column((down + (UNKNOWN,) * count)[:count], up))

    def with_gap(self, depth: int) -> "Draft":
        """The draft with a gap in its stock, for a card that was skipped."""
        return self._with_stock((*self.stock[:depth], UNKNOWN, *self.stock[depth:]))

    def erased(self, place: Place) -> "Draft":
        """A card of the stock leaves a gap, and to erase a gap closes it."""
        pile, depth = place
        if pile in FOUNDATIONS:
            return self._with_rank(pile, 0)
        if pile == STOCK:
            gap = (UNKNOWN,) if self.card_at(place) else ()
            return self._with_stock(self.stock[:depth] + gap + self.stock[depth + 1 :])
        if depth == FACE_DOWN:
            return self.with_face_down(pile, 0)
        down, up = self.column(pile)
        return self._with_column(pile, Column(down, up[:depth] + up[depth + 1 :]))

    def _needs_a_card(self, column: Column) -> bool:
        return self.is_new or bool(column.down)

    def _with_rank(self, suit: str, rank: int) -> "Draft":
        ranks = dict(zip(SUITS, self.foundations, strict=True)) | {suit: rank}
        return self._replace(foundations=tuple(ranks.values()))

    def _with_column(self, pile: Pile, column: Column) -> "Draft":
        columns = dict(zip(COLUMNS, self.columns, strict=True)) | {pile: column}
        return self._replace(columns=tuple(columns.values()))

    def _with_stock(self, cards: Cards) -> "Draft":
        while cards[-1:] == (UNKNOWN,):
            cards = cards[:-1]
        return self._replace(stock=cards, turned=min(self.turned, len(cards)))
