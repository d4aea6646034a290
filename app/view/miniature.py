"""A small picture of a table, which shows only what a player would see."""

from typing import NamedTuple

from engine.cards import Card
from engine.moves import FOUNDATIONS, STOCK, WASTE
from engine.position import Position

_SYMBOLS = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})


class SmallCard(NamedTuple):
    kind: str  # A class for dialogs.css.
    text: str = ""


def miniature(position: Position) -> list[list[SmallCard]]:
    """Two rows of seven piles, as on the table."""
    tops = [
        [_face(card) for card in position.playable(pile)] or [SmallCard("place")]
        for pile in (*FOUNDATIONS, WASTE)
    ]
    size = len(position.pile(STOCK))
    stock = [SmallCard("down", str(size)) if size else SmallCard("place")]
    columns = [
        [*[SmallCard("down")] * len(down), *map(_face, up)] or [SmallCard("place")]
        for down, up in position.columns
    ]
    return [*tops[:-1], [], tops[-1], stock, *columns]


def _face(card: Card) -> SmallCard:
    return SmallCard("red" if card.red else "black", str(card).translate(_SYMBOLS))
