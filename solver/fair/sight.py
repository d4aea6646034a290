"""All that the fair player is told. It has no place for a card that has not been seen."""

from collections.abc import Set
from typing import NamedTuple

from engine import Card, Cards, Column, Line, Position
from engine.cards import UNKNOWN
from engine.formats.unknown import with_stand_ins


class Sight(NamedTuple):
    draw: int
    face_down: tuple[int, ...]  # How many, in each column.
    face_up: tuple[Cards, ...]
    stock: Cards  # Here and in the waste, a card that has not been seen is UNKNOWN.
    waste: Cards
    foundations: tuple[int, ...]
    passes: int | None

    @staticmethod
    def of(position: Position, unseen: Set[Card] = frozenset()) -> "Sight":
        """`unseen` are the cards of the stock and the waste that have yet to be shown."""
        stock, waste = (
            tuple(UNKNOWN if card in unseen else card for card in pile)
            for pile in (position.stock, position.waste)
        )
        face_down = tuple(len(column.down) for column in position.columns)
        face_up = tuple(column.up for column in position.columns)
        return Sight(
            position.draw, face_down, face_up, stock, waste, position.foundations, position.passes
        )

    @property
    def unseen_in_stock(self) -> int:
        return (self.waste + self.stock).count(UNKNOWN)

    @property
    def is_open(self) -> bool:
        """A last unseen card is known, since all the others are."""
        return sum(self.face_down) + self.unseen_in_stock <= 1

    def stand_in(self) -> Position:
        """A position that looks like this, with the unseen cards in the order of a new deck."""
        piles = zip(self.face_down, self.face_up, strict=True)
        columns = tuple(Column((UNKNOWN,) * count, up) for count, up in piles)
        return with_stand_ins(
            Position(self.draw, columns, self.stock, self.waste, self.foundations, self.passes)
        )

    def until_news(self, line: Line) -> Line:
        """A line as far as its first move that shows an unseen card, or else all of it."""
        position = self.stand_in()
        slots = zip(position.waste + position.stock, self.waste + self.stock, strict=True)
        unseen = {stand_in for stand_in, card in slots if card == UNKNOWN} | {*position.hidden}
        for made, move in enumerate(line, 1):
            if not unseen.isdisjoint(position.shown_by(move)):
                return line[:made]
            position = position.play(move)
        return line
