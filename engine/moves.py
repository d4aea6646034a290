"""Moves, the names of piles, and their notation."""

from typing import NamedTuple

from engine.cards import SUITS, Card
from engine.errors import ReadError, quoted

STOCK = "stock"
WASTE = "waste"
FOUNDATIONS = tuple(SUITS)
COLUMNS = tuple("1234567")
PILES = (STOCK, WASTE, *FOUNDATIONS, *COLUMNS)
HOME = "F"  # As a destination: the card's own foundation.


class Move(NamedTuple):
    """A card, with its run, goes `to` a column or home. Without a card, the stock is tapped."""

    card: Card | None
    to: str

    @property
    def pile(self) -> str:
        """The pile that the move is aimed at."""
        return self.card.suit if self.card and self.to == HOME else self.to

    def __str__(self) -> str:
        return f"{self.card}>{self.to}" if self.card else "D"

    @staticmethod
    def parse(text: str) -> "Move":
        if text.upper() == "D":
            return DRAW
        card, _, to = text.upper().partition(">")
        if to != HOME and to not in COLUMNS:
            raise ReadError(f"{quoted(text)} is not a move such as D, 7H>3 or 7H>F")
        return Move(Card.parse(card), to)


DRAW = Move(None, STOCK)
Line = tuple[Move, ...]


def read_line(text: str) -> Line:
    """Moves set apart by commas or spaces."""
    return tuple(Move.parse(word) for word in text.replace(",", " ").split())


def write_line(line: Line) -> str:
    return " ".join(map(str, line))
