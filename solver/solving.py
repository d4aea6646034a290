"""One verdict, within a budget of time and memory."""

import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from enum import StrEnum

from engine.moves import Line
from engine.position import Position
from solver.lines import line_of
from solver.model import Model
from solver.search import Search
from solver.shorten import shorten

Clock = Callable[[], float]  # Seconds.

MOST_NODES = 150_000  # Bounds the memory of a search.


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: Line = ()  # A win, to the last card, that the engine has replayed.
    nodes: int = 0
    decided_seconds: float = 0.0


def solve(position: Position, seconds: float = 1.0, clock: Clock = time.process_time) -> Solution:
    """Decide a position, or answer unknown once `seconds` have passed on the clock."""
    work = solving(position, seconds, clock)
    try:
        while True:
            next(work)
    except StopIteration as end:
        solution: Solution = end.value
        return solution


def solving(position: Position, seconds: float, clock: Clock) -> Generator[None, None, Solution]:
    """As `solve`, but pausing every few milliseconds so that the caller may give up."""
    started = clock()
    model = Model(position)
    search = Search(model)
    for _ in search.slices():
        if clock() - started >= seconds or search.nodes >= MOST_NODES:
            return Solution(Verdict.UNKNOWN, (), search.nodes, clock() - started)
        yield
    decided = clock() - started
    if search.plan is None:
        return Solution(Verdict.UNWINNABLE, (), search.nodes, decided)
    plan = yield from shorten(model, search.plan)
    return Solution(Verdict.WINNABLE, line_of(position, plan), search.nodes, decided)
