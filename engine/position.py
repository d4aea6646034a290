"""Where every card lies, and the only judge of what may move."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from engine.cards import FULL_DECK, KING, SUITS, Card, Cards, check_complete
from engine.causes import Cause, Fault
from engine.errors import IllegalMoveError, ReadError, quoted
from engine.moves import COLUMNS, DRAW, FOUNDATIONS, HOME, PILES, STOCK, WASTE, Line, Move, Pile

DRAW_MODES = (1, 3)
STOCK_SIZE = 24
MOST_PASSES = 30


class Column(NamedTuple):
    """Face-down and face-up cards, each from the deepest to the last."""

    down: Cards
    up: Cards

    @staticmethod
    def of(cards: Sequence[tuple[Card, bool]]) -> "Column":
        """Makes a column from its cards, each with whether it is face down."""
        for (under, under_is_down), (over, over_is_down) in pairwise(cards):
            if over_is_down and not under_is_down:
                raise ReadError(Cause.DOWN_ON_UP(card=over, under=under))
        down = tuple(card for card, is_down in cards if is_down)
        return Column(down, tuple(card for card, _ in cards[len(down) :]))

    @staticmethod
    def dealt(cards: Sequence[Card]) -> "Column":
        """A column with only its last card face up."""
        return Column(tuple(cards[:-1]), (cards[-1],))

    def takes(self, card: Card) -> bool:
        return card.fits_on(self.up[-1]) if self.up else card.rank == KING

    def without(self, count: int) -> "Column":
        """The column once its last cards have left, with an uncovered card turned over."""
        if count < len(self.up):
            return Column(self.down, self.up[:-count])
        return Column(self.down[:-1], self.down[-1:])


@dataclass(frozen=True)
class Position:
    draw: int
    columns: tuple[Column, ...]
    stock: Cards  # The next card to be turned comes first.
    waste: Cards = ()  # The top card comes last.
    foundations: tuple[int, ...] = (0, 0, 0, 0)  # The top rank of each suit, in SUITS order.
    passes: int | None = None  # Through the stock: how many are left, with this one.

    def __hash__(self) -> int:
        return self._hash

    def __getstate__(self) -> dict[str, object]:
        """A pickle leaves the hash behind, since another interpreter hashes text differently."""
        return {name: value for name, value in vars(self).items() if name != "_hash"}

    def __str__(self) -> str:
        """A board with a pile a line and its face-down cards in angle brackets, for `read` too."""
        passes = {None: "unlimited passes", 1: "1 pass left"}.get(self.passes)
        piles = {
            "Foundations": [str(card) for name in FOUNDATIONS for card in self.playable(name)],
            "Stock (next first)": list(map(str, self.stock)),
            "Waste (top first)": list(map(str, reversed(self.waste))),
        }
        for name, (down, up) in zip(COLUMNS, self.columns, strict=True):
            piles[f"Column {name}"] = [*(f"<{card}>" for card in down), *map(str, up)]
        lines = [f"{label}: {' '.join(cards) or 'empty'}" for label, cards in piles.items()]
        rules = f"Rules: Draw {self.draw}, {passes or f'{self.passes} passes left'}"
        return "\n".join([rules, *lines])

    @cached_property
    def _hash(self) -> int:
        """Kept, because the coach looks up every position of a game after each move."""
        return hash((self.columns, self.stock, self.waste))

    @staticmethod
    def deal(deck: Sequence[Card], draw: int, passes: int | None = None) -> "Position":
        """Lay out a deck row by row. With 1 pass, the waste is never turned over."""
        check_complete(deck)
        return replace(Position.laid_out(deck, draw), passes=read_passes(passes))

    @staticmethod
    def laid_out(deck: Sequence[Card], draw: int) -> "Position":
        """Lays out any 52 cards as `deal` does, without checking them."""
        if len(deck) != len(FULL_DECK):
            check_complete(deck)
        cards = iter(deck)
        piles: list[list[Card]] = [[] for _ in COLUMNS]
        for row in range(len(piles)):
            for pile in piles[row:]:
                pile.append(next(cards))
        return Position(read_draw(draw), tuple(map(Column.dealt, piles)), tuple(cards))

    def checked(self) -> "Position":
        """Returns a position from outside, once it is seen to keep to the rules."""
        if len(self.columns) != len(COLUMNS):
            raise ReadError(Cause.WRONG_COLUMN_COUNT(count=len(self.columns)))
        if not all(0 <= rank <= KING for rank in self.foundations):
            raise ReadError(Cause.FOUNDATION_SIZE())
        check_complete(card for name in PILES for card in self.pile(name))
        if (count := len(self.stock + self.waste)) > STOCK_SIZE:
            raise ReadError(Cause.STOCK_SIZE(count=count))
        for name, (down, up) in zip(COLUMNS, self.columns, strict=True):
            if down and not up:
                raise ReadError(Cause.ENDS_FACE_DOWN(column=name, card=down[-1]))
            if len(down) > 6:
                raise ReadError(Cause.TOO_MANY_DOWN(column=name, count=len(down)))
            for under, over in pairwise(up):
                if not over.fits_on(under):
                    raise ReadError(Cause.BROKEN_RUN(column=name, card=over, under=under))
        return self

    @property
    def won(self) -> bool:
        return min(self.foundations) == KING

    @property
    def can_tap_stock(self) -> bool:
        return bool(self.stock or (self.waste and self.passes != 1))

    @property
    def face_down(self) -> int:
        """How many column cards are still to be turned over."""
        return sum(len(column.down) for column in self.columns)

    @property
    def is_open(self) -> bool:
        """Whether every card is known. A last face-down one is, since all the others are."""
        return self.face_down <= 1

    @property
    def hidden(self) -> Cards:
        """The face-down cards, column by column."""
        return tuple([card for column in self.columns for card in column.down])

    def with_hidden(self, cards: Iterable[Card]) -> "Position":
        """The same table with these cards face down, in the order of `hidden`."""
        others = iter(cards)
        columns = (Column(tuple(islice(others, len(down))), up) for down, up in self.columns)
        return replace(self, columns=tuple(columns))

    def with_unseen(self, unseen: Collection[Card], cards: Iterable[Card]) -> "Position":
        """The same table with these cards face down, and then in place of the stock's `unseen`."""
        others = iter(cards)
        position = self.with_hidden(others)
        return replace(
            position, stock=tuple(next(others) if c in unseen else c for c in self.stock)
        )

    def has_turned_since(self, earlier: "Position") -> bool:
        """Whether a card has turned face up since an earlier position of the same game."""
        return self.face_down < earlier.face_down

    def turned_by(self, move: Move) -> Card | None:
        """The card that a legal move turns face up, if it turns one."""
        beneath = (down[-1] for down, up in self.columns if down and up[:1] == (move.card,))
        return next(beneath, None)

    def shown_by(self, move: Move) -> Cards:
        """The cards that a legal move turns, draws, or uncovers in the waste."""
        if not move.card:
            return self.stock[: self.draw]
        if self.waste[-1:] == (move.card,):
            return self.waste[-2:-1]
        return (card,) if (card := self.turned_by(move)) else ()

    def until_a_turn(self, line: Line) -> Line:
        """A line as far as its first move that turns a card. It is empty if no move does."""
        position = self
        for made, move in enumerate(line, 1):
            if position.turned_by(move):
                return line[:made]
            position = position.play(move)
        return ()

    def home_rank(self, suit: str) -> int:
        return self.foundations[SUITS.index(suit)]

    def pile(self, name: str) -> Cards:
        """A pile's cards from the bottom to the top."""
        if name == STOCK:
            return self.stock[::-1]
        if name == WASTE:
            return self.waste
        if name in FOUNDATIONS:
            ace = SUITS.index(name) * KING
            return FULL_DECK[ace : ace + self.home_rank(name)]
        down, up = self.columns[COLUMNS.index(name)]
        return down + up

    def dealing_order(self) -> Cards:
        """Row by row, then the other piles. For a fresh deal, this is its deck."""
        piles = [self.pile(name) for name in COLUMNS]
        rows = range(max(map(len, piles)))
        dealt = tuple(pile[row] for row in rows for pile in piles if row < len(pile))
        return sum(map(self.pile, FOUNDATIONS), dealt + self.stock + self.waste)

    def playable(self, name: str) -> Cards:
        """The cards of a pile that may be picked up."""
        if name in COLUMNS:
            return self.columns[COLUMNS.index(name)].up
        return () if name == STOCK else self.pile(name)[-1:]

    def lift(self, card: Card) -> tuple[Pile | None, Cards]:
        """The pile that a card comes from and the run it heads, or (None, ()) if it is stuck."""
        if self.waste and self.waste[-1] == card:
            return WASTE, (card,)
        for name, (_, up) in zip(COLUMNS, self.columns, strict=True):
            if card in up:
                return name, up[up.index(card) :]
        if self.home_rank(card.suit) == card.rank:
            return Pile(card.suit), (card,)
        return None, ()

    def source_of(self, card: Card) -> Pile:
        """The pile of a card that can be picked up."""
        pile, _ = self.lift(card)
        assert pile, f"{card} is stuck"
        return pile

    def moves_of(self, card: Card) -> list[Move]:
        """Every legal move of one card: home first, then the columns from the left."""
        _, run = self.lift(card)
        return [Move(card, to) for to in (HOME, *COLUMNS) if self._takes(to, run)]

    def legal_moves(self) -> list[Move]:
        piles = (WASTE, *COLUMNS, *FOUNDATIONS)
        cards = [card for name in piles for card in self.playable(name)]
        moves = [move for card in cards for move in self.moves_of(card)]
        return [*moves, DRAW] if self.can_tap_stock else moves

    def allows(self, move: Move) -> bool:
        if move.card is None:
            return self.can_tap_stock
        return self._takes(move.to, self.lift(move.card)[1])

    def play(self, move: Move) -> "Position":
        card = move.card
        if card is None:
            return self._tap_stock()
        source, run = self.lift(card)
        if not self._takes(move.to, run):
            raise IllegalMoveError.of(move, self._objection(card, move.to))

        columns, foundations, waste = list(self.columns), list(self.foundations), self.waste
        if source == WASTE:
            waste = waste[:-1]
        elif source in FOUNDATIONS:
            foundations[SUITS.index(source)] -= 1
        else:
            index = COLUMNS.index(source)
            columns[index] = columns[index].without(len(run))
        if move.to == HOME:
            foundations[SUITS.index(card.suit)] += 1
        else:
            index = COLUMNS.index(move.to)
            columns[index] = Column(columns[index].down, columns[index].up + run)
        return Position(
            self.draw, tuple(columns), self.stock, waste, tuple(foundations), self.passes
        )

    def after(self, moves: Iterable[Move]) -> "Position":
        position = self
        for move in moves:
            position = position.play(move)
        return position

    def _takes(self, to: Pile, run: Cards) -> bool:
        if not run:
            return False
        if to == HOME:
            return len(run) == 1 and run[0].rank == self.home_rank(run[0].suit) + 1
        return to in COLUMNS and self.columns[COLUMNS.index(to)].takes(run[0])

    def _objection(self, card: Card, to: Pile) -> Fault:
        _, run = self.lift(card)
        if not run:
            return Cause.CANNOT_BE_LIFTED(card=card)
        if to == HOME:
            return Cause.COVERED(card=card) if run[1:] else Cause.NOT_NEXT_HOME(card=card)
        if to not in COLUMNS:
            return Cause.NO_SUCH_COLUMN(text=quoted(to))
        up = self.playable(to)
        return Cause.DOES_NOT_FIT(card=card, under=up[-1]) if up else Cause.NOT_A_KING()

    def _tap_stock(self) -> "Position":
        passes = self.passes
        if self.stock:
            stock, waste = self.stock[self.draw :], self.waste + self.stock[: self.draw]
        elif self.can_tap_stock:
            stock, waste, passes = self.waste, (), passes and passes - 1
        else:
            cause = Cause.NO_PASS_LEFT if self.waste else Cause.NOTHING_TO_DRAW
            raise IllegalMoveError.of(DRAW, cause())
        return Position(self.draw, self.columns, stock, waste, self.foundations, passes)


def read_draw(value: object) -> int:
    """A draw mode, given as a number or as text."""
    written = str(value).removesuffix(".0").removesuffix(",0")  # As spreadsheets write it.
    if written not in map(str, DRAW_MODES):
        raise ReadError(Cause.BAD_DRAW(text=quoted(value)))
    return int(written)


def read_passes(value: object) -> int | None:
    """A limit on passes, given as a number or as text, or None for no limit."""
    if value is None:
        return None
    written = str(value).removesuffix(".0").removesuffix(",0")
    if written not in map(str, range(1, MOST_PASSES + 1)):
        raise ReadError(Cause.BAD_PASSES(most=MOST_PASSES, text=quoted(value)))
    return int(written)
