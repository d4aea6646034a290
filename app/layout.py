"""Where each card lies, counted in cards. The style sheet turns the counts into lengths."""

from typing import NamedTuple

from engine.cards import Card
from engine.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE
from engine.position import Position


class Placement(NamedTuple):
    pile: str
    face: str  # Empty when face down.
    height: int  # How many cards lie beneath it.
    style: str  # Custom properties: its offsets, and the column's length in each kind of step.
    look: str = ""  # "buried" under a squared pile, or "fanned" and partly covered.


def lay_out(position: Position) -> dict[Card, Placement]:
    places = {}
    for name, (down, up) in zip(COLUMNS, position.columns, strict=True):
        length = column_style(position, name)
        for height, card in enumerate(down + up):
            ups = max(height - len(down), 0)
            style = f"--down:{height - ups};--up:{ups};{length}"
            places[card] = Placement(name, str(card) if card in up else "", height, style)
    for name in (STOCK, WASTE, *FOUNDATIONS):
        cards = position.pile(name)
        spread = min(position.draw, len(cards)) if name == WASTE else 1
        for height, card in enumerate(cards):
            above = len(cards) - 1 - height
            if name == STOCK:
                layer = height // 3
                style, look = f"--layer:{layer}", "buried" if height % 3 else ""
            else:
                behind = min(above, spread - 1)
                style = f"--fan:{spread - 1 - behind};--behind:{behind}"
                look = "buried" if above > spread else "fanned" if behind else ""
            places[card] = Placement(name, "" if name == STOCK else str(card), height, style, look)
    return places


def column_style(position: Position, name: str) -> str:
    down, up = position.columns[COLUMNS.index(name)]
    return f"--downs:{len(down)};--ups:{max(len(up) - 1, 0)}"


def dealing_order(start: Position) -> list[Card]:
    """Row by row, then the stock. A card's element is chosen by this, so it gives nothing away."""
    piles = [start.pile(name) for name in COLUMNS]
    rows = range(max(map(len, piles)))
    dealt = [pile[row] for row in rows for pile in piles if row < len(pile)]
    return dealt + [card for name in (STOCK, WASTE, *FOUNDATIONS) for card in start.pile(name)]
