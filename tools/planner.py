"""A simulated person at a puzzle, who looks a few plays ahead. It has no part in the ratings."""

from collections.abc import Iterator
from random import Random

from engine import Position
from engine.moves import DRAW, HOME, WASTE
from engine.stock import taps_a_pass
from game.learn.puzzles import Puzzle
from solver.fair.replay import plays_in

_PATIENCE = 40  # Tables that it can picture before each play.
_OVERLOOKS = 0.1
_SPARE_PLAYS = 3


def solves(puzzle: Puzzle, horizon: int, random: Random) -> bool:
    position = puzzle.deal.start
    if puzzle.choice:  # It pictures the table after each line, and weighs them roughly.
        better, worse = (
            position.after(line[:-1]) for line in (puzzle.solution, puzzle.choice.worse)
        )
        return _freedom(better) + random.gauss(0, 3) > _freedom(worse)
    been = {position}
    for _ in range(plays_in(puzzle.solution) + _SPARE_PLAYS):
        if not (plan := _best_plan(puzzle, position, horizon, been, random)):
            return False
        been.add(position := plan[0])
        if any(map(puzzle.is_solved_at, plan)):
            return True
    return False


def _best_plan(
    puzzle: Puzzle, start: Position, horizon: int, been: set[Position], random: Random
) -> tuple[Position, ...]:
    """The tables on the way to the best that it pictures. It thinks on from the most promising."""
    worths: dict[tuple[Position, ...], float] = {}
    waiting: list[tuple[Position, ...]] = [()]
    seen = set(been)
    while waiting and len(worths) < _PATIENCE:
        plan = max(waiting, key=lambda each: worths.get(each, 0))
        waiting.remove(plan)
        for after in _after_a_play(plan[-1] if plan else start):
            if after not in seen and random.random() > _OVERLOOKS:
                seen.add(after)
                longer = (*plan, after)
                worths[longer] = _worth(after) - len(longer) / 4 + random.random()
                if puzzle.is_solved_at(after):
                    return longer
                waiting += [longer] if len(longer) < horizon else []
    return max(worths, key=worths.__getitem__, default=())


def _after_a_play(position: Position) -> Iterator[Position]:
    yield from (position.play(move) for move in position.legal_moves() if move.card)
    for _ in range(taps_a_pass(position)):
        if not position.allows(DRAW):
            return
        position = position.play(DRAW)
        for card in position.playable(WASTE):
            yield from map(position.play, position.moves_of(card)[:2])


def _worth(position: Position) -> float:
    return sum(position.foundations) - 3 * position.face_down


def _freedom(position: Position) -> int:
    return sum(move.to != HOME for move in position.legal_moves())
