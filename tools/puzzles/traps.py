"""Finds the puzzles that ask for a card to be turned, where a natural move spoils every way."""

from collections.abc import Iterator

from engine import Line, Move, Position
from engine.moves import DRAW
from solver.fair.ideas import Idea, diagnosis
from solver.fair.replay import plays_in
from solver.fair.turning import short_way, ways_to_turn
from tools.players import plain_moves

_FEWEST_PLAYS, _MOST_PLAYS = 3, 8
_TRAPS = (Idea.WHICH_KING, Idea.WHICH_TWIN, Idea.NOT_HOME_YET, Idea.LOOK_FIRST)


def way_in(position: Position) -> tuple[Idea, Line] | None:
    """Its idea and its solution, if one of the first moves that a player meets is a trap."""
    if not _FEWEST_PLAYS <= plays_in(solution := short_way(position)) <= _MOST_PLAYS:
        return None
    for there, move in _first_met(position):
        if any(ways_to_turn(there.play(move))) or not (way := short_way(there)):
            continue
        is_a_free_look = there.draw == 3 and not position.waste and there.waste[-1:] == (move.card,)
        found = diagnosis(there, (move,), way, {*there.stock} if is_a_free_look else set())
        if found.shut and found.idea in _TRAPS:
            return found.idea, solution
    return None


def _first_met(position: Position) -> Iterator[tuple[Position, Move]]:
    """The natural moves, after as few taps as it takes for there to be any."""
    while not (moves := list(plain_moves(position))) and position.stock:
        position = position.play(DRAW)
    return ((position, move) for move in moves)
