"""Solves the labelled deals and times them. It runs in CPython and in Pyodide alike."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from klondike.labelled import labelled
from solver import Verdict, solve
from solver.solving import Clock

# Each set's file and its budget in seconds on the reference machine.
SETS = {
    "draw1": ("deals-draw1.tsv", 1),
    "draw3": ("deals-draw3.tsv", 1),
    "vegas1": ("vegas-draw1.tsv", 1),
    "vegas3": ("vegas-draw3.tsv", 1),
    "positions": ("positions.jsonl", 1),
    "reported": ("reported-deals.tsv", 10),
}


class Timing(NamedTuple):
    """Times are in milliseconds on the reference machine."""

    group: str
    name: str
    label: str
    verdict: str
    wrong: bool
    decided_ms: float
    total_ms: float
    moves: int
    lonelybot_ms: float | None


def timings(rows: int, slowness: float, clock: Clock = time.process_time) -> Iterator[Timing]:
    """`slowness` is this machine's time over the reference machine's."""
    for group, (file, seconds) in SETS.items():
        for case in labelled(file)[:rows]:
            started = clock()
            solution = solve(case.position, seconds * slowness, clock)
            total = clock() - started
            if solution.verdict is Verdict.WINNABLE:
                replays = case.position.after(solution.moves).won
                wrong = not replays or case.verdict is Verdict.UNWINNABLE
            else:
                wrong = (solution.verdict, case.verdict) == (Verdict.UNWINNABLE, Verdict.WINNABLE)
            peer = case.row.get("lonelybot_ms") if case.verdict is not Verdict.UNKNOWN else None
            yield Timing(
                group,
                case.name,
                case.verdict,
                solution.verdict,
                wrong,
                solution.decided_seconds * 1000 / slowness,
                total * 1000 / slowness,
                len(solution.moves),
                float(peer) if peer else None,
            )
