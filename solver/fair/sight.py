"""All that the fair player is told. It has no place for a face-down card."""

from typing import NamedTuple

from engine import Cards, Cause, Column, Position, ReadError
from engine.cards import UNKNOWN
from engine.formats.unknown import with_stand_ins


class Sight(NamedTuple):
    """The stock's order is in it, since anyone may look through the stock."""

    draw: int
    face_down: tuple[int, ...]  # How many, in each column.
    face_up: tuple[Cards, ...]
    stock: Cards
    waste: Cards
    foundations: tuple[int, ...]

    @staticmethod
    def of(position: Position) -> "Sight":
        if position.passes:
            raise ReadError(Cause.NO_ADVICE())
        face_down = tuple(len(column.down) for column in position.columns)
        face_up = tuple(column.up for column in position.columns)
        return Sight(
            position.draw, face_down, face_up, position.stock, position.waste, position.foundations
        )

    @property
    def is_open(self) -> bool:
        """A last face-down card is known, since all the others are."""
        return sum(self.face_down) <= 1

    def stand_in(self) -> Position:
        """A position that looks like this, with the unseen cards in the order of a new deck."""
        piles = zip(self.face_down, self.face_up, strict=True)
        columns = tuple(Column((UNKNOWN,) * count, up) for count, up in piles)
        return with_stand_ins(
            Position(self.draw, columns, self.stock, self.waste, self.foundations)
        )
