"""A small picture of a table, which shows only what a player would see."""

from engine import Card, Position
from engine.moves import FOUNDATIONS, STOCK, WASTE
from game.words.names import short_name

_PLACE, _BACK = '<i class="place"></i>', '<i class="down"></i>'


def miniature(position: Position) -> str:
    """Two rows of seven piles, as on the table. It is markup, made of nothing but cards."""
    *homes, waste = ("".join(map(_face, position.playable(p))) for p in (*FOUNDATIONS, WASTE))
    size = len(position.pile(STOCK))
    stock = f'<i class="down">{size}</i>' if size else ""
    columns = [_BACK * len(down) + "".join(map(_face, up)) for down, up in position.columns]
    piles = [f"<span>{cards or _PLACE}</span>" for cards in (*homes, waste, stock, *columns)]
    piles.insert(len(homes), "<span></span>")
    return "".join(piles)


def _face(card: Card) -> str:
    rank, suit = short_name(card)[:-1], short_name(card)[-1]
    return f'<i class="{"red" if card.red else "black"}">{rank}<b>{suit}</b></i>'
