"""The share of fresh shuffles that can be won, beside the published one. False losses show."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

from engine import Position
from engine.cards import FULL_DECK
from engine.position import DRAW_MODES
from engine.rules import LIMITS
from klondike.solver_bench.report import PUBLISHED, winnable_share
from solver.solving import Polish, Verdict, solve_with
from tools.bench.checkpoints import resumable

DEALS, DEALS_A_LIMIT = 50_000, 1_000
SECONDS = 2


def winnable() -> Iterator[str]:
    for draw in DRAW_MODES:
        verdicts = resumable(f"shares-{draw}", partial(_solve, draw), DEALS)
        counts, published = _counts(verdicts), PUBLISHED[f"draw{draw}"]
        yield f"Draw {draw}: {counts}. {winnable_share(verdicts)}; published {published:.3f}%"


def under_each_limit() -> Iterator[str]:
    for draw, passes in product(DRAW_MODES, filter(None, LIMITS)):
        solving = partial(_solve, draw, passes=passes)
        verdicts = resumable(f"shares-{draw}-{passes}", solving, DEALS_A_LIMIT)
        yield f"Draw {draw}, passes {passes}: {_counts(verdicts)}. {winnable_share(verdicts)}"


def _counts(verdicts: list[Verdict]) -> str:
    return ", ".join(f"{count:,} {verdict}" for verdict, count in Counter(verdicts).items())


def _solve(draw: int, number: int, passes: int | None = None) -> Verdict:
    deck = Random(f"share {draw} {number}").sample(FULL_DECK, len(FULL_DECK))
    return solve_with(Polish.NONE, Position.deal(deck, draw, passes), SECONDS).verdict
