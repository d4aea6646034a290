"""`??` in place of a face-down card, for those who do not need to know it."""

from dataclasses import replace

from engine.cards import FULL_DECK, UNKNOWN
from engine.position import Column, Position


def with_stand_ins(position: Position) -> Position:
    """The cards that are not named take those places, in the order of a new deck."""
    named = set(position.dealing_order())
    unnamed = (card for card in FULL_DECK if card not in named)
    columns = tuple(
        Column(tuple(next(unnamed, card) if card == UNKNOWN else card for card in down), up)
        for down, up in position.columns
    )
    return replace(position, columns=columns)
