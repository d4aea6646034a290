"""Where each card lies, counted in cards. The style sheet turns the counts into lengths."""

from functools import lru_cache
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE
from engine.position import Column, Position


class Placement(NamedTuple):
    pile: str
    face: str  # Empty when face down.
    height: int  # How many cards lie beneath it.
    style: str  # Custom properties: its offsets, and the column's length in each kind of step.
    look: str = ""  # Classes for table.css. A "buried" card casts no shadow.


UNDEALT = Placement(STOCK, "", 0, "--layer:7", "undrawn buried")  # On top of a full stock.
# In steps from one face-up card to the next, by the lengths in table.css.
_DOWN_STEP = 0.38
_STEPS_THAT_ALWAYS_FIT = 7


def lay_out(position: Position) -> dict[Card, Placement]:
    places: dict[Card, Placement] = {}
    for name, column in zip(COLUMNS, position.columns, strict=True):
        places |= _column(name, column)
    for name in (STOCK, WASTE, *FOUNDATIONS):
        places |= _squared(name, position.pile(name), position.draw if name == WASTE else 1)
    return places


# A move changes only two piles, so the rest are remembered.
@lru_cache(maxsize=16)
def _column(name: str, column: Column) -> dict[Card, Placement]:
    places = {}
    # Cards that are not told their column's length need no restyling when it changes.
    length = column_style(column) if _may_be_squeezed(column) else ""
    for height, card in enumerate(column.down + column.up):
        ups = max(height - len(column.down), 0)
        style = f"--down:{height - ups};--up:{ups};{length}"
        face, look = (str(card), "up") if card in column.up else ("", "")
        places[card] = Placement(name, face, height, style, look)
    return places


@lru_cache(maxsize=16)
def _squared(name: str, cards: Cards, fan: int) -> dict[Card, Placement]:
    places = {}
    spread = min(fan, len(cards))
    for height, card in enumerate(cards):
        above = len(cards) - 1 - height
        behind = min(above, spread - 1)
        if name == STOCK:
            look = "undrawn buried" if height % 3 else "undrawn"
            places[card] = Placement(name, "", height, f"--layer:{height // 3}", look)
        else:
            look = "up buried" if above > spread else "up fanned" if 0 < above < spread else "up"
            style = f"--fan:{spread - 1 - behind};--behind:{behind}"
            places[card] = Placement(name, str(card), height, style, look)
    return places


def _may_be_squeezed(column: Column) -> bool:
    return len(column.down) * _DOWN_STEP + len(column.up) - 1 > _STEPS_THAT_ALWAYS_FIT


def column_style(column: Column) -> str:
    return f"--downs:{len(column.down)};--ups:{max(len(column.up) - 1, 0)}"
