"""A job for the solver, and its answer. Both travel to and from the worker as JSON text."""

import gc
import json
import time
from collections.abc import Iterator
from typing import NamedTuple

from engine.formats.json_positions import position_from_data, position_to_data
from engine.moves import Line, read_line, write_line
from engine.position import Position
from solver.grading import grading
from solver.solving import Clock, Solving, Verdict

SLICE_SECONDS = 0.005


class Job(NamedTuple):
    position: Position
    seconds: float
    old_line: Line = ()  # It won from a position near this one.
    short: bool = True
    is_candidate: bool = False  # For a later New game: it is graded, and nobody is waiting.


class Answer(NamedTuple):
    verdict: Verdict
    moves: Line = ()
    grade: str = ""


def write_job(job: Job) -> str:
    position = position_to_data(job.position)
    return json.dumps(
        [position, job.seconds, write_line(job.old_line), job.short, job.is_candidate]
    )


def read_answer(answer: str) -> Answer:
    verdict, moves, grade = json.loads(answer)
    return Answer(Verdict(verdict), read_line(moves), grade)


class Runner:
    """Works in slices. A new job takes the place of the one in hand."""

    def __init__(self, clock: Clock = time.perf_counter) -> None:
        self._clock = clock
        self._slices: Iterator[str | None] = iter(())

    def take(self, job: str) -> None:
        """Empty text only cancels."""
        self._slices = self._answering(job) if job else iter(())
        if job:
            gc.disable()  # See `collector_paused`.
        else:
            gc.enable()

    def work(self) -> str | None:
        """Search for one slice, and give the answer if that was enough."""
        until = self._clock() + SLICE_SECONDS
        return next((done for done in self._slices if done or self._clock() >= until), None)

    def _answering(self, job: str) -> Iterator[str | None]:
        data, seconds, old_line, short, is_candidate = json.loads(job)
        position = position_from_data(data)
        solving = Solving(position, seconds, self._clock, old_line=read_line(old_line), short=short)
        yield from solving.slices()
        solution = solving.solution
        grade = (yield from grading(position)) if is_candidate and solution.moves else ""
        # Yielded, not returned: freeing a large search takes long, and can wait.
        yield json.dumps([solution.verdict, write_line(solution.moves), grade])
