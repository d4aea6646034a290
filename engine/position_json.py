"""A position as plain data, ready for JSON."""

from itertools import pairwise
from typing import Any

from engine.cards import KING, SUITS, Card, Cards, check_complete
from engine.errors import ReadError
from engine.moves import COLUMNS, PILES
from engine.position import Column, Position, read_draw


def position_to_data(position: Position) -> dict[str, Any]:
    def names(cards: Cards) -> list[str]:
        return [str(card) for card in cards]

    return {
        "draw": position.draw,
        "tableau": [{"down": names(down), "up": names(up)} for down, up in position.columns],
        "stock": names(position.stock),
        "waste": names(position.waste),
        "foundations": dict(zip(SUITS, position.foundations, strict=True)),
    }


def position_from_data(data: dict[str, Any]) -> Position:
    def cards(names: list[str]) -> Cards:
        return tuple(map(Card.parse, names))

    position = Position(
        read_draw(data["draw"]),
        tuple(Column(cards(pile["down"]), cards(pile["up"])) for pile in data["tableau"]),
        cards(data["stock"]),
        cards(data["waste"]),
        tuple(data["foundations"][suit] for suit in SUITS),
    )
    check_possible(position)
    return position


def check_possible(position: Position) -> None:
    """Refuse a position that the rules cannot produce."""
    if len(position.columns) != len(COLUMNS):
        raise ReadError(f"7 columns are needed, not {len(position.columns)}")
    if not all(0 <= rank <= KING for rank in position.foundations):
        raise ReadError("a foundation holds from 0 to 13 cards")
    check_complete(card for name in PILES for card in position.pile(name))
    for name, (down, up) in zip(COLUMNS, position.columns, strict=True):
        if down and not up:
            raise ReadError(f"column {name} ends in a face-down card, {down[-1]}")
        for under, over in pairwise(up):
            if not over.fits_on(under):
                raise ReadError(f"in column {name}, {over} cannot lie face up on {under}")
