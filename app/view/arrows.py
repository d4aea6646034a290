"""Where the arrows on the table start and end, and their shapes."""

from typing import NamedTuple

from engine import Card, Pile, Position
from engine.moves import COLUMNS, PILES, STOCK, WASTE
from game.play.geometry import Box
from game.state.activity import Arrow, Brush

_HEAD, _BEND = 0.3, 0.14  # Of a card's width, and of the arrow's length.


class Ends(NamedTuple):
    start: Card | Pile
    end: Card | Pile
    brush: Brush


def ends_of(arrow: Arrow, position: Position) -> Ends:
    """A later step of a plan points at the card that it will land on, or else at that pile."""
    move, brush, onto = arrow
    if not move.card:
        return Ends(STOCK, WASTE, brush)
    is_on_show = onto and any(onto in column.up for column in position.columns)
    onto = onto if is_on_show else next(iter(position.playable(move.pile)[-1:]), None)
    return Ends(move.card, onto if onto and move.to in COLUMNS else move.pile, brush)


def in_sight(card: Card, position: Position) -> Card | Pile:
    """The card or, if it lies squarely under others, its pile."""
    pile = next(pile for pile in PILES if card in position.pile(pile))
    return card if pile in COLUMNS or card in position.playable(pile) else pile


def anchor(box: Box, *, is_covered: bool) -> complex:
    """The point that stands for a card or a slot. If others lie on it, that is in its head."""
    offset = 0.72 + 0.17j if is_covered else 0.5 + 0.8j
    return complex(box.left, box.top) + (box.right - box.left) * offset


def shape(start: complex, tip: complex, brush: Brush, card_width: float) -> str:
    """An arrow's SVG. The player's bends the other way, so that two on one course stay apart."""
    aside = (tip - start) * _BEND * 1j
    is_reversed = (aside.real + aside.imag < 0) == (brush is Brush.PLAYED)
    via = (start + tip) / 2 + (-aside if is_reversed else aside)
    back = (tip - via) / (abs(tip - via) or 1) * card_width * _HEAD
    base, middle = tip - back, (start + tip) / 4 + via / 2
    shaft = f"M{_xy(start)}Q{_xy(via)} {_xy(base)}"
    head = f"M{_xy(tip)}L{_xy(base + back * 0.6j)} {_xy(base - back * 0.6j)}z"
    sign = "M-4 0l3 3 5-6" if brush is Brush.BETTER else "M-3.5-3.5l7 7m0-7l-7 7"
    place = f"translate({_xy(middle)}) scale({min(max(card_width / 44, 1), 2):.2f})"
    return (
        f'<g class="{brush}"><path class="edge" d="{shaft}"/><path class="shaft" d="{shaft}"/>'
        f'<path class="head" d="{head}"/><g transform="{place}"><circle r="8"/><path d="{sign}"/>'
        "</g></g>"
    )


def _xy(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"
