"""Games played by hints alone, with no page."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from engine import Deal, Game, Kind, Rules
from engine.position import DRAW_MODES
from solver import Verdict, solve
from solver.coach.hints import best_hint
from solver.coach.jobs import Job
from solver.coach.knowledge import Knowledge
from tools.bench.checkpoints import resumable

_DEALS = 60


def whole_games() -> Iterator[str]:
    for draw in DRAW_MODES:
        games = list(filter(None, resumable(f"hints-{draw}", partial(_play, draw), _DEALS)))
        yield (
            f"Draw {draw}: hints won {sum(won for won, _ in games)} of {len(games)} that can be, "
            f"in a median of {median(moves for _, moves in games):.0f} moves"
        )


def _play(draw: int, index: int) -> tuple[bool, int] | None:
    game, known = Game(Deal.named(str(index + 1), Rules(draw), Kind.SHARED)), Knowledge()
    if (solution := solve(game.position, 4)).verdict is not Verdict.WINNABLE:
        return None
    known.learn_win(game.position, solution.moves)
    while not game.won and (found := best_hint(game, known)):
        if isinstance(found, Job):
            known.work_out(found)
            known.learn_from_plan(game.position)
            continue
        for move in found.line:
            known.follow(game.position, move, game.position.play(move))
            game = game.play([move])
    return game.won, game.cursor
