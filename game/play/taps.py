"""What a tap means, whether it came from a finger, a mouse or Enter."""

from dataclasses import replace
from typing import NamedTuple

from engine import Card, Move, Pile, Position
from engine.cards import KING
from engine.moves import COLUMNS, DRAW, FOUNDATIONS, HOME, STOCK
from engine.safe_moves import is_safe
from game.play import copies, moves
from game.state import State, Step
from game.state.events import Happened, Selected
from game.state.settings import Tap


class Spot(NamedTuple):
    """A place on the table: a pile, and the playable card meant there, if any."""

    pile: Pile
    card: Card | None = None


def tap(state: State, spot: Spot | None) -> Step:
    position, cues = state.game.position, state.cues
    if spot is None:
        return select(state, None)
    if spot.card and spot.card not in position.playable(spot.pile):
        return Step(state)  # Another tab has just moved it.
    if spot.pile == STOCK:
        return moves.play(state, DRAW)
    if cues.selected:
        return _place(state, cues.selected, spot)
    if spot.card is None or state.settings.tap is Tap.SELECT:
        return select(state, spot.card)
    if (hinted := state.hinted_move) and hinted.card == spot.card:
        return moves.play(state, hinted)
    move = sending_move(position, spot.card, columns_first=state.settings.columns_first)
    return moves.play(state, move) if move else moves.refuse(state, spot.card)


def select(state: State, card: Card | None) -> Step:
    is_stuck = card and not state.game.position.lift(card)[0]
    if card == state.cues.selected or is_stuck:
        return Step(state)
    return Step(state.with_cues(selected=card), Selected(card) if card else Happened.DESELECTED)


def escape(state: State) -> Step:
    """Leave whatever is going on, and dismiss the notice."""
    if state.activity and not state.cues.selected:
        return copies.done(replace(state, notice=None))
    step = moves.skip_finish(state) if state.finish_moves_left else select(state, None)
    return Step(replace(state.cleared(), notice=None), *step.events)


def sending_move(position: Position, card: Card, *, columns_first: bool = False) -> Move | None:
    """Home if possible, else the leftmost column; never a move that is likely to be a slip."""
    source, choices = position.source_of(card), position.moves_of(card)
    if source in FOUNDATIONS:
        return None
    base_king = card.rank == KING and source in COLUMNS and position.pile(source)[0] == card
    choices = [move for move in choices if move.to == HOME or not base_king]
    is_placed = source in COLUMNS and position.playable(source)[0] != card  # It would only swap.
    if columns_first and not (is_placed or is_safe(position, card)):
        choices.sort(key=lambda move: move.to == HOME)
    return next(iter(choices), None)


def _place(state: State, card: Card, spot: Spot) -> Step:
    position = state.game.position
    source = position.source_of(card)
    face_up = position.playable(source)
    if spot.card == face_up[-1] and card != face_up[0]:
        # Taps on the last card, which is whole, widen the selection: no thin strip need be hit.
        return select(state, face_up[face_up.index(card) - 1])
    if spot.pile == source:
        return select(state, None if spot.card in (card, face_up[-1]) else spot.card)
    if spot.pile in FOUNDATIONS:  # Any of them counts as the card's own.
        return moves.play(state, Move(card, HOME))
    move = Move(card, spot.pile)
    changed_mind = not position.allows(move) and spot.card and position.moves_of(spot.card)
    return select(state, spot.card) if changed_mind else moves.play(state, move)
