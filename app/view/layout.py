"""Where each card lies, counted in cards. The style sheet turns the counts into lengths."""

from collections.abc import Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from engine import Card, Cards, Column, Game, Pile
from engine.cards import KING
from engine.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE


class Placement(NamedTuple):
    pile: Pile
    face: str  # Empty when face down.
    height: int  # It covers any card that is lower.
    style: str  # Custom properties: its offsets, and the column's length in each kind of step.
    classes: str = ""  # For table.css. A "buried" card casts no shadow.


UNDEALT = Placement(STOCK, "", 0, "--layer:7", "undrawn buried")  # On top of a full stock.


def lay_out(
    game: Game, revealed: Card | None = None, unseen: Set[Card] = frozenset()
) -> dict[Card, Placement]:
    """Cards of the waste are `unseen` only in the helper, which shows their backs."""
    position, places = game.position, dict[Card, Placement]()
    for pile, column, shown in zip(COLUMNS, position.columns, as_shown(game), strict=True):
        places.update(_column(pile, shown, len(column.down)))
    for pile in (STOCK, WASTE, *FOUNDATIONS):
        places.update(_squared(pile, position.pile(pile), position.draw))
    for card in filter(unseen.__contains__, position.waste if unseen else ()):
        places[card] = places[card]._replace(face="", classes="undrawn")
    if revealed:
        places[revealed] = places[revealed]._replace(face=str(revealed), classes="up revealed")
    return places


def as_shown(game: Game) -> Sequence[Column]:
    """The columns. At an open table, the cards that are not yet free lie face up too."""
    columns = game.position.columns
    return [Column((), down + up) for down, up in columns] if game.deal.rules.is_open else columns


def column_style(column: Column) -> str:
    return f"--downs:{len(column.down)};--ups:{max(len(column.up) - 1, 0)}"


def longest_column(game: Game) -> float:
    """The longest column's length in face-up steps. A face-down card needs a fifth of one."""
    return max([len(up) - 1 + len(down) / 5 for down, up in as_shown(game)])


@lru_cache(maxsize=32)  # A move changes two piles at most.
def _column(pile: Pile, column: Column, not_free: int) -> dict[Card, Placement]:
    length, places = column_style(column), {}
    for height, card in enumerate(column.down + column.up):
        ups = max(height - len(column.down), 0)
        style = f"--down:{height - ups};--up:{ups};{length}"
        kind = "up not-free" if height < not_free else "up"
        face, classes = (str(card), kind) if card in column.up else ("", "")
        places[card] = Placement(pile, face, height, style, classes)
    return places


@lru_cache(maxsize=32)
def _squared(pile: Pile, cards: Cards, draw: int) -> dict[Card, Placement]:
    spread, places = min(draw if pile == WASTE else 1, len(cards)), {}
    # Foundations overlap on a phone held sideways, where each must lie on the one before.
    lift = KING * FOUNDATIONS.index(pile) if pile in FOUNDATIONS else 0
    for height, card in enumerate(cards):
        above = len(cards) - 1 - height
        behind = min(above, spread - 1)
        if pile == STOCK:
            classes = "undrawn buried" if height % 3 else "undrawn"
            places[card] = Placement(pile, "", height, f"--layer:{height // 3}", classes)
        else:
            classes = "up buried" if above > spread else "up fanned" if 0 < above < spread else "up"
            style = f"--fan:{spread - 1 - behind};--behind:{behind}"
            places[card] = Placement(pile, str(card), lift + height, style, classes)
    return places
