"""Whether any move leads anywhere, which needs no search."""

from engine.cards import KING
from engine.game import Game
from engine.moves import FOUNDATIONS, HOME, WASTE, Move
from engine.position import Position
from engine.stock import reachable_by_taps, taps_a_pass


def has_gone_round_twice(game: Game) -> bool:
    """Whether the player has gone twice through the stock with no card played."""
    return game.ends_with_taps(2 * taps_a_pass(game.position))


def is_dead_end(position: Position) -> bool:
    """Whether no move makes progress, now or anywhere in the stock's cycle."""
    if position.won:
        return False
    for card in reachable_by_taps(position):
        goes_home = card.rank == position.home_rank(card.suit) + 1
        if goes_home or any(column.takes(card) for column in position.columns):
            return False
    return not any(_makes_progress(position, move) for move in position.legal_moves())


def _makes_progress(position: Position, move: Move) -> bool:
    if move.card is None or (source := position.source_of(move.card)) in FOUNDATIONS:
        return False
    (_, run), face_up = position.lift(move.card), position.playable(source)
    if source == WASTE or move.to == HOME:
        return True
    if run == face_up:
        return run != position.pile(source) or (move.card.rank != KING and _king_waits(position))
    uncovered = face_up[-len(run) - 1]
    return uncovered.rank == position.home_rank(uncovered.suit) + 1


def _king_waits(position: Position) -> bool:
    heads = [up[0] for down, up in position.columns if down]
    return any(card.rank == KING for card in heads + reachable_by_taps(position))
