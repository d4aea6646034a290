"""The share of fresh shuffles that can be won, beside the published one. False losses show."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random

from engine import Position
from engine.cards import FULL_DECK
from engine.position import DRAW_MODES
from klondike.solver_bench.report import PUBLISHED, winnable_share
from solver.solving import Polish, Verdict, solve_with
from tools.bench.checkpoints import resumable

DEALS = 50_000
SECONDS = 2


def winnable() -> Iterator[str]:
    for draw in DRAW_MODES:
        verdicts = resumable(f"shares-{draw}", partial(_solve, draw), DEALS)
        counts = ", ".join(f"{count:,} {verdict}" for verdict, count in Counter(verdicts).items())
        published = PUBLISHED[f"draw{draw}"]
        yield f"Draw {draw}: {counts}. {winnable_share(verdicts)}; published {published:.3f}%"


def _solve(draw: int, number: int) -> Verdict:
    deal = Position.deal(Random(f"share {draw} {number}").sample(FULL_DECK, len(FULL_DECK)), draw)
    return solve_with(Polish.NONE, deal, SECONDS).verdict
