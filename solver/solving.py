"""One verdict, within a budget of time and memory."""

import gc
import time
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import count
from typing import TypeVar

from engine import Line, Position
from solver.limited import LimitedModel
from solver.lines.beam import shorter_plan
from solver.lines.mend import mended_plan
from solver.lines.moves import line_of
from solver.lines.shorten import shorten
from solver.losses.open_stock import OpenStockModel
from solver.losses.prover import Prover
from solver.model import Model
from solver.search import Search

Clock = Callable[[], float]  # Seconds.
_T = TypeVar("_T")

MOST_NODES = 300_000  # Bounds the memory of a search.
HEAD_START = 28  # Slices of search before the provers join in: most wins need no more.


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Polish(StrEnum):
    """How much work goes into shortening a win. Each takes longer than the one before."""

    NONE = auto()
    TIDY = auto()  # Small edits.
    SHORT = auto()  # A search for a shorter one too.


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: Line = ()  # A win, to the last card, that the engine has replayed.
    nodes: int = 0
    decided_seconds: float = 0.0


def solve(position: Position, seconds: float = 1.0, clock: Clock = time.process_time) -> Solution:
    """Decide a position, or answer unknown once `seconds` have passed on the clock."""
    return solve_with(Polish.SHORT, position, seconds, clock)


def solve_with(
    polish: Polish, position: Position, seconds: float, clock: Clock = time.process_time
) -> Solution:
    # A search makes no cycles, and a pass over all that it holds would overrun its budget.
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return Solving(position, seconds, clock, polish=polish).finish()
    finally:
        if was_enabled:
            gc.enable()


def result_of(work: Generator[None, None, _T]) -> _T:
    """Do sliced work without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: _T = end.value
        return result


class Solving:
    """As `solve`, but in slices of about a millisecond, so that the caller may give up.

    `old_line` won from a position near this one, and is mended if it can be.
    """

    def __init__(
        self,
        position: Position,
        seconds: float,
        clock: Clock,
        *,
        old_line: Line = (),
        polish: Polish = Polish.SHORT,
    ) -> None:
        self.solution = Solution(Verdict.UNKNOWN)
        self._started = clock()
        self._position, self._seconds, self._clock = position, seconds, clock
        self._old_line, self._polish = old_line, polish
        self._model = Model(position)
        self._search = Search(LimitedModel(position) if position.passes else self._model)
        self._prover = Prover(self._model)
        self._counted: list[Search | Prover] = [self._search, self._prover]

    def finish(self) -> Solution:
        for _ in self.slices():
            pass
        return self.solution

    def slices(self) -> Iterator[None]:
        plan = mended_plan(self._model, self._old_line) if self._old_line else None
        mended = plan is not None
        if not mended:
            for _ in self._race():
                if self._elapsed >= self._seconds or self._nodes >= MOST_NODES:
                    self.solution = Solution(Verdict.UNKNOWN, (), self._nodes, self._elapsed)
                    return
                yield
            plan = self._search.plan
        decided = self._elapsed
        if plan is None:
            self.solution = Solution(Verdict.UNWINNABLE, (), self._nodes, decided)
            return
        if self._polish != Polish.NONE:
            plan = yield from shorten(self._model, plan)
        # The beam knows of no limit on passes.
        if self._polish == Polish.SHORT and not (mended or self._position.passes):
            plan = yield from shorter_plan(self._position, plan)
            plan = yield from shorten(self._model, plan)
        line = line_of(self._position, plan)
        self.solution = Solution(Verdict.WINNABLE, line, self._nodes, decided)

    @property
    def _elapsed(self) -> float:
        return self._clock() - self._started

    @property
    def _nodes(self) -> int:
        return sum([worker.nodes for worker in self._counted])

    def _race(self) -> Iterator[None]:
        """The search and the ways to prove a loss take turns, until one has the answer."""
        if self._prover.plainly_lost():
            return
        provers = [self._prover.prove()]
        if self._position.draw == 3:
            provers.append(self._prove_with_open_stock())
        for made, _ in enumerate(self._search.slices()):
            yield
            for prover in list(provers) if made >= HEAD_START else ():
                try:
                    next(prover)
                except StopIteration as end:
                    if end.value:
                        return
                    provers.remove(prover)
                yield

    def _prove_with_open_stock(self) -> Generator[None, None, bool]:
        search = Search(OpenStockModel(self._position))
        self._counted.append(search)
        yield from search.slices()
        return search.plan is None


def winning_within(position: Position, slices: int, polish: Polish) -> Generator[None, None, Line]:
    """A win, or nothing. Slices are counted in place of seconds, so it is the same everywhere."""
    solving = Solving(position, slices, count().__next__, polish=polish)
    yield from solving.slices()
    return solving.solution.moves
