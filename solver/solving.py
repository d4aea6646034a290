"""One verdict, within a budget of time and memory."""

import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from engine.moves import Line
from engine.position import Position
from solver.lines import line_of
from solver.model import Model, Plan
from solver.open_stock import OpenStockModel
from solver.prover import Prover
from solver.search import Search
from solver.shorten import shorten

Clock = Callable[[], float]  # Seconds.
_T = TypeVar("_T")
Sliced = Generator[None, None, _T]  # Work that pauses every millisecond or so.

MOST_NODES = 250_000  # Bounds the memory of a search.
HEAD_START = 12  # Slices of search before the provers join in: most wins need no more.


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
    return finish(solving(position, seconds, clock))


def finish(work: Sliced[_T]) -> _T:
    """Do sliced work without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: _T = end.value
        return result


def solving(position: Position, seconds: float, clock: Clock) -> Sliced[Solution]:
    """As `solve`, but in slices, so that the caller may give up."""
    started = clock()
    race = _Race(position)
    for _ in race.slices():
        if clock() - started >= seconds or race.nodes >= MOST_NODES:
            return Solution(Verdict.UNKNOWN, (), race.nodes, clock() - started)
        yield
    decided = clock() - started
    if race.plan is None:
        return Solution(Verdict.UNWINNABLE, (), race.nodes, decided)
    plan = yield from shorten(race.model, race.plan)
    return Solution(Verdict.WINNABLE, line_of(position, plan), race.nodes, decided)


class _Race:
    """The search and the ways to prove a loss take turns until one has the answer."""

    def __init__(self, position: Position) -> None:
        self.model = Model(position)
        self.plan: Plan | None = None
        self._position = position
        self._search = Search(self.model)
        self._prover = Prover(self.model)
        self._counted: list[Search | Prover] = [self._search, self._prover]

    @property
    def nodes(self) -> int:
        return sum(worker.nodes for worker in self._counted)

    def slices(self) -> Sliced[None]:
        if self._prover.plainly_lost():
            return
        provers = [self._prover.prove()]
        if self._position.draw == 3:
            provers.append(self._prove_with_open_stock())
        for count, _ in enumerate(self._search.slices()):
            yield
            for prover in list(provers) if count >= HEAD_START else ():
                try:
                    next(prover)
                except StopIteration as end:
                    if end.value:
                        return
                    provers.remove(prover)
                yield
        self.plan = self._search.plan

    def _prove_with_open_stock(self) -> Sliced[bool]:
        search = Search(OpenStockModel(self._position))
        self._counted.append(search)
        yield from search.slices()
        return search.plan is None
