"""Where things are on the screen once cards have come to rest, so that no quick hand is misread."""

from functools import lru_cache

from app.dom.browser import box_of
from app.dom.table.table import Table
from engine import Card, Move, Pile, Position
from engine.moves import COLUMNS, PILES, WASTE
from game.play.geometry import Box, Touch, pile_at
from game.play.taps import Spot


@lru_cache(maxsize=1)  # Both the guard against double taps and the table ask about a press.
def spot_at(table: Table, position: Position, touch: Touch) -> Spot | None:
    pile = pile_at(touch, {pile: box_of(table.slots[pile]) for pile in PILES})
    may_be_fan = position.draw > 1 and position.waste and (pile is None or pile in COLUMNS)
    if may_be_fan and resting_box(table, position.waste[-1]).holds(touch):
        pile = WASTE  # Its fan may reach past its slot.
    if pile is None:
        return None
    cards = reversed(position.playable(pile))
    return Spot(pile, next((c for c in cards if resting_box(table, c).holds(touch)), None))


def pile_areas(table: Table, position: Position, moves: list[Move]) -> dict[Pile, Box]:
    """The area of each pile. A column that a move goes to has room for it, where people aim."""
    areas = {}
    for pile in PILES:
        area = box_of(table.slots[pile])
        room = (area.bottom - area.top) / 4 if pile in COLUMNS else 0
        for card in position.playable(pile)[-1:]:
            last = resting_box(table, card)
            is_target = any(move.to == pile for move in moves)
            area = area.joined(last.shifted(0, room) if is_target else last)
        areas[pile] = area
    return areas


def resting_box(table: Table, card: Card) -> Box:
    view = table.cards[card]
    view.land()
    return box_of(view.element)
