"""What a tap means, whether it came from a finger, a mouse or Enter."""

from typing import NamedTuple

from app.play import moves as intents
from app.state import State
from engine.cards import KING, Card
from engine.moves import COLUMNS, DRAW, FOUNDATIONS, HOME, STOCK, Move, Pile
from engine.position import Position


class Spot(NamedTuple):
    """A place on the table: a pile, and the playable card meant there, if any."""

    pile: str
    card: Card | None = None


def tap(state: State, spot: Spot | None) -> State:
    if state.phase != "playing":
        return intents.show_rest_of_finish(state)
    if spot is None:
        return intents.select(state, None)
    if spot.pile == STOCK:
        return intents.play(state, DRAW)
    if state.selected:
        return _place(state, state.selected, spot)
    if spot.card is None or state.settings.tap == "select":
        return intents.select(state, spot.card)
    move = sending_move(state.game.position, spot.card)
    return intents.play(state, move) if move else intents.refuse(state, spot.card)


def sending_move(position: Position, card: Card) -> Move | None:
    """Home if possible, else the leftmost column; never a move that is likely to be a slip."""
    source = position.source_of(card)
    moves = position.moves_of(card)
    if not moves or source in FOUNDATIONS:
        return None
    base_king = card.rank == KING and source in COLUMNS and position.pile(source)[0] == card
    return None if base_king and moves[0].to != HOME else moves[0]


def move_to(card: Card, pile: str) -> Move:
    """Anywhere on the foundations counts as the card's own."""
    return Move(card, HOME if pile in FOUNDATIONS else Pile(pile))


def _place(state: State, card: Card, spot: Spot) -> State:
    source = state.game.position.source_of(card)
    face_up = state.game.position.playable(source)
    if spot.card == face_up[-1] and card != face_up[0]:
        # Taps on the last card, which is whole, widen the selection: no thin strip need be hit.
        return intents.select(state, face_up[face_up.index(card) - 1])
    if spot.pile == source:
        return intents.select(state, None if spot.card in (card, face_up[-1]) else spot.card)
    return intents.play(state, move_to(card, spot.pile))
