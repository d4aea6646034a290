"""Moves, the names of piles, and their notation."""

from enum import StrEnum
from typing import NamedTuple

from engine.cards import SUITS, Card
from engine.causes import Cause
from engine.errors import ReadError, quoted


class Pile(StrEnum):
    """A pile, by its name in the notation and on the page."""

    STOCK, WASTE = "stock", "waste"
    CLUBS, DIAMONDS, HEARTS, SPADES = "C", "D", "H", "S"
    ONE, TWO, THREE, FOUR, FIVE, SIX, SEVEN = "1", "2", "3", "4", "5", "6", "7"
    HOME = "F"  # Only as a destination: the card's own foundation.


STOCK, WASTE, HOME = Pile.STOCK, Pile.WASTE, Pile.HOME
FOUNDATIONS = tuple(map(Pile, SUITS))
COLUMNS = tuple(map(Pile, "1234567"))
PILES = (STOCK, WASTE, *FOUNDATIONS, *COLUMNS)


class Move(NamedTuple):
    """A card, with its run, goes `to` a column or home. Without a card, the stock is tapped."""

    card: Card | None
    to: Pile

    @property
    def pile(self) -> Pile:
        """The pile that the move is aimed at."""
        return Pile(self.card.suit) if self.card and self.to == HOME else self.to

    def __str__(self) -> str:
        return f"{self.card}>{self.to}" if self.card else "D"

    @staticmethod
    def parse(text: str) -> "Move":
        if text.upper() == "D":
            return DRAW
        card, _, to = text.upper().partition(">")
        if to != HOME and to not in COLUMNS:
            raise ReadError(Cause.NOT_A_MOVE(text=quoted(text)))
        return Move(Card.parse(card), Pile(to))


DRAW = Move(None, STOCK)
Line = tuple[Move, ...]


def read_line(text: str) -> Line:
    """Moves set apart by commas or spaces."""
    return tuple(Move.parse(word) for word in text.replace(",", " ").split())


def write_line(line: Line) -> str:
    return " ".join(map(str, line))
