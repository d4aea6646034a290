"""`??` in place of a card that is face down, for those who do not know it."""

from dataclasses import replace

from engine.cards import FULL_DECK, UNKNOWN, Cards
from engine.position import Position


def with_stand_ins(position: Position) -> Position:
    """The cards that are not named take those places, in the order of a new deck."""
    unnamed = iter(unnamed_cards(position))

    def filled(cards: Cards) -> Cards:
        return tuple(next(unnamed, card) if card == UNKNOWN else card for card in cards)

    position = position.with_hidden(filled(position.hidden))
    return replace(position, stock=filled(position.stock), waste=filled(position.waste))


def with_room_for_a_stock(position: Position) -> Position:
    """A board that has `??` may leave out a stock that the player has yet to go through."""
    cards = position.dealing_order()
    if UNKNOWN not in cards or position.stock or position.waste:
        return position
    return replace(position, stock=(UNKNOWN,) * (len(FULL_DECK) - len(cards)))


def unnamed_cards(position: Position) -> Cards:
    named = set(position.dealing_order())
    return tuple(card for card in FULL_DECK if card not in named)
