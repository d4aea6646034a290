"""Judgements that need no search: the most useful move, and whether any move leads anywhere."""

from engine.cards import KING, Card
from engine.moves import FOUNDATIONS, HOME, WASTE, Move
from engine.position import Position
from solver.lines.steps import taps_to_reach

_DRAWING = 1  # Anything more useful than this is progress.


def useful_move(position: Position) -> Move | None:
    return max(position.legal_moves(), key=lambda move: _usefulness(position, move), default=None)


def reachable_by_taps(position: Position) -> list[Card]:
    cards, turned = position.waste + position.stock, len(position.waste)
    return [
        card
        for place, card in enumerate(cards, 1)
        if taps_to_reach(place, turned, len(cards), position.draw) is not None
    ]


def is_dead_end(position: Position) -> bool:
    """Whether no move makes progress, now or anywhere in the stock's cycle."""
    if position.won:
        return False
    for card in reachable_by_taps(position):
        goes_home = card.rank == position.home_rank(card.suit) + 1
        if goes_home or any(column.takes(card) for column in position.columns):
            return False
    return all(_usefulness(position, move) <= _DRAWING for move in position.legal_moves())


def _usefulness(position: Position, move: Move) -> int:
    if move.card is None:
        return _DRAWING
    source, (_, run) = position.source_of(move.card), position.lift(move.card)
    if source in FOUNDATIONS:
        return -1
    if source == WASTE:
        return 4 if move.to == HOME else 3
    face_up = position.playable(source)
    face_down = len(position.pile(source)) - len(face_up)
    if run == face_up and face_down:
        return 5 + face_down
    if move.to == HOME:
        return 4
    if run == face_up:
        return 2 if move.card.rank != KING and _king_waits(position) else 0
    uncovered = face_up[-len(run) - 1]
    return 2 if uncovered.rank == position.home_rank(uncovered.suit) + 1 else 0


def _king_waits(position: Position) -> bool:
    heads = [up[0] for down, up in position.columns if down]
    return any(card.rank == KING for card in heads + reachable_by_taps(position))
