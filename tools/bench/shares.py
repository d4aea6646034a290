"""The share of fresh shuffles that can be won, beside the published one. False losses show."""

import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from zlib import crc32

from engine import Position
from engine.cards import FULL_DECK
from engine.position import DRAW_MODES
from klondike.parallel import in_order
from klondike.solver_bench.report import PUBLISHED, winnable_share
from klondike.workspace import ROOT
from solver.solving import Solving, Verdict, collector_paused

DEALS = 50_000
SECONDS = 2
_JOBS = 2


def winnable() -> Iterator[str]:
    for draw in DRAW_MODES:
        verdicts = _verdicts(draw)
        counts = ", ".join(f"{count:,} {verdict}" for verdict, count in Counter(verdicts).items())
        published = PUBLISHED[f"draw{draw}"]
        yield f"Draw {draw}: {counts}. {winnable_share(verdicts)}; published {published:.3f}%"


def _verdicts(draw: int) -> list[str]:
    """A run that is stopped resumes from a file among the temporary ones."""
    version = crc32(b"".join(path.read_bytes() for path in sorted(ROOT.glob("solver/**/*.py"))))
    file = Path(tempfile.gettempdir(), f"klondike-shares-{draw}-{version:08x}.txt")
    with file.open("a+") as checkpoint:
        checkpoint.seek(0)
        verdicts = checkpoint.read().split()
        for verdict in in_order(partial(_solve, draw), range(len(verdicts), DEALS), _JOBS):
            verdicts.append(verdict)
            print(verdict, file=checkpoint, flush=True)
    return verdicts


def _solve(draw: int, number: int) -> Verdict:
    deal = Position.deal(Random(f"share {draw} {number}").sample(FULL_DECK, len(FULL_DECK)), draw)
    with collector_paused():
        return Solving(deal, SECONDS, time.process_time, any_line=True).finish().verdict
