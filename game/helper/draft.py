"""The table as far as it has been entered, which may be an impossible one."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from itertools import pairwise, takewhile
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


STOCK_COUNT = Place(STOCK, FACE_DOWN)


class Trouble(Enum):
    NO_CARD = auto()  # At that place.
    BROKEN_RUN = auto()
    TOO_FEW_ON_THE_TABLE = auto()  # They would leave over 24 for the stock.
    TOO_MANY_CARDS = auto()


class Draft(NamedTuple):
    draw: int = 1
    is_new: bool = True  # A new deal, in which only seven cards are asked for.
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    columns: tuple[Column, ...] = _NEW_DEAL
    stock: Cards = ()  # In the order of a pass, with the waste, as far as any card is known.
    turned: int = 0  # So many of its places are in the waste.
    passes: int | None = None  # That are left, with this one.

    @staticmethod
    def of(position: Position, unknown: Collection[Card]) -> "Draft":
        def given(cards: Cards) -> Cards:
            return tuple(UNKNOWN if card in unknown else card for card in cards)

        columns = tuple(Column(given(down), up) for down, up in position.columns)
        draft = Draft(position.draw, False, position.foundations, columns, passes=position.passes)
        return draft._with_stock(given(position.waste + position.stock), len(position.waste))

    def position(self) -> Position:
        """The table as entered so far. A card that has not been given is UNKNOWN."""
        cards = self.stock + (UNKNOWN,) * (min(self.stock_room, STOCK_SIZE) - len(self.stock))
        waste, stock = cards[: self.turned], cards[self.turned :]
        return Position(self.draw, self.columns, stock, waste, self.foundations, self.passes)

    @property
    def stock_room(self) -> int:
        """What the rest of the table leaves, with any face-up cards that it must still get."""
        sizes = (len(c.down) + max(len(c.up), self._needs_a_card(c)) for c in self.columns)
        return len(FULL_DECK) - sum(self.foundations) - sum(sizes)

    @property
    def surplus(self) -> int:
        """By how many the cards that have been entered are more than a deck."""
        return max(len(self.stock), self.turned) - self.stock_room

    def column(self, pile: Pile) -> Column:
        return self.columns[COLUMNS.index(pile)]

    def count_at(self, place: Place) -> int:
        """The face-down cards of a column, or of the stock."""
        return len(self.position().stock if place == STOCK_COUNT else self.column(place.pile).down)

    def most_at(self, place: Place) -> int:
        return min(max(self.stock_room, 0), STOCK_SIZE) if place == STOCK_COUNT else MOST_FACE_DOWN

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
        return places + [Place(STOCK, depth) for depth in range(size)] + [STOCK_COUNT]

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
            for depth, (under, over) in enumerate(pairwise((UNKNOWN, *column.up))):
                if over == UNKNOWN:
                    yield Place(pile, depth), Trouble.NO_CARD
                elif under != UNKNOWN and not over.fits_on(under):
                    yield Place(pile, depth), Trouble.BROKEN_RUN
        if self.stock_room > STOCK_SIZE:
            yield Place(FOUNDATIONS[0]), Trouble.TOO_FEW_ON_THE_TABLE
        elif self.surplus > 0:
            is_of_a_card = len(self.stock) > self.turned
            yield self.places()[-2] if is_of_a_card else STOCK_COUNT, Trouble.TOO_MANY_CARDS
        elif self.turned and not self.card_at(top := Place(STOCK, self.turned - 1)):
            yield top, Trouble.NO_CARD

    def first_trouble(self) -> Place | None:
        return next((place for place, _ in self.troubles()), None)

    def place_after(self, place: Place) -> Place | None:
        """The place to ask for next. The stock's cards are asked for only once one is given."""
        places = self.places()
        later = places[places.index(place) + 1 :] if place in places else []
        if place.pile == STOCK:
            gaps = [each for each in later[:-1] if not self.card_at(each)]
            is_listing = place.depth >= self.turned
            return (gaps[0] if gaps and is_listing else None) or self.first_trouble()
        if self.is_new:
            tops = [each for each in map(Place, COLUMNS) if not self.card_at(each)]
            return next((each for each in tops if each in later), None) or self.first_trouble()
        if later and later[0].pile != STOCK:
            return later[0]
        trouble = self.first_trouble()
        return trouble or (STOCK_COUNT if self.stock_room else None)

    def as_a_new_deal(self) -> "Draft":
        """It keeps its cards only if they could be those of one."""
        blank = Draft(self.draw, passes=self.passes)
        shape = [(len(down), len(up) < 2) for down, up in self.columns]
        is_new = shape == [(count, True) for count in range(len(COLUMNS))] and not self.turned
        return self._replace(is_new=True) if is_new and not any(self.foundations) else blank

    def with_card(self, place: Place, card: Card) -> "Draft":
        pile, depth = place
        if pile in FOUNDATIONS:
            return self._with_rank(pile, card.rank)
        if pile == STOCK:
            before = (self.stock + (UNKNOWN,) * depth)[:depth]
            return self._with_stock((*before, card, *self.stock[depth + 1 :]), self.turned)
        down, up = self.column(pile)
        return self._with_column(pile, Column(down, (*up[:depth], card, *up[depth + 1 :])))

    def with_face_down(self, pile: Pile, count: int) -> "Draft":
        """Of the stock, the rest is the waste, which keeps its top card."""
        if pile == STOCK:
            position, turned = self.position(), self.most_at(STOCK_COUNT) - count
            waste = (position.waste[::-1] + (UNKNOWN,) * turned)[:turned][::-1]
            return self._with_stock(waste + position.stock[:count], turned)
        down, up = self.column(pile)
        return self._with_column(pile, Column((down + (UNKNOWN,) * count)[:count], up))

    def with_gap(self, depth: int) -> "Draft":
        """With a gap in its stock, for a card that was skipped. The waste keeps its top card."""
        cards = (*self.stock[:depth], UNKNOWN, *self.stock[depth:])
        return self._with_stock(cards, self.turned + (depth < self.turned))

    def erased(self, place: Place) -> "Draft":
        """A card leaves a gap, and to erase a gap closes it. The waste keeps its top card."""
        pile, depth = place
        if pile in FOUNDATIONS:
            return self._with_rank(pile, 0)
        if depth == FACE_DOWN:
            return self.with_face_down(pile, 0)
        gap = (UNKNOWN,) if self.card_at(place) else ()
        if pile == STOCK:
            turned = self.turned - (depth < self.turned and not gap)
            return self._with_stock(self.stock[:depth] + gap + self.stock[depth + 1 :], turned)
        down, up = self.column(pile)
        return self._with_column(
            pile, Column(down, _without_last_gaps(up[:depth] + gap + up[depth + 1 :]))
        )

    def _needs_a_card(self, column: Column) -> bool:
        return self.is_new or bool(column.down)

    def _with_rank(self, suit: str, rank: int) -> "Draft":
        ranks = dict(zip(SUITS, self.foundations, strict=True)) | {suit: rank}
        return self._replace(foundations=tuple(ranks.values()))._with_the_stock_of(self)

    def _with_column(self, pile: Pile, column: Column) -> "Draft":
        columns = dict(zip(COLUMNS, self.columns, strict=True)) | {pile: column}
        return self._replace(columns=tuple(columns.values()))._with_the_stock_of(self)

    def _with_the_stock_of(self, earlier: "Draft") -> "Draft":
        """A waste that is not fully known takes up the change, since its size was never given."""
        more = self.stock_room - earlier.stock_room
        unknown = len([*takewhile(UNKNOWN.__eq__, self.stock[: self.turned - 1])])
        if not self.turned or unknown + min(more, 0) < 1:
            return self
        return self._with_stock((UNKNOWN,) * more + self.stock[max(-more, 0) :], self.turned + more)

    def _with_stock(self, cards: Cards, turned: int) -> "Draft":
        return self._replace(stock=_without_last_gaps(cards), turned=turned)


def _without_last_gaps(cards: Cards) -> Cards:
    while cards[-1:] == (UNKNOWN,):
        cards = cards[:-1]
    return cards
