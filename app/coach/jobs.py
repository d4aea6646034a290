"""The two ends of a question to the solver's worker. Both directions are JSON text."""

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


class Question(NamedTuple):
    position: Position
    seconds: float
    old_line: Line = ()  # It won from a position near this one.
    short: bool = True
    graded: bool = False


class Answer(NamedTuple):
    verdict: Verdict
    moves: Line = ()
    grade: str = ""


def write_question(question: Question) -> str:
    position = position_to_data(question.position)
    return json.dumps([position, question.seconds, write_line(question.old_line), *question[3:]])


def read_answer(answer: str) -> Answer:
    verdict, moves, grade = json.loads(answer)
    return Answer(Verdict(verdict), read_line(moves), grade)


class Worker:
    """Runs in the worker. A new question takes the place of the one in hand."""

    def __init__(self, clock: Clock = time.perf_counter) -> None:
        self._clock = clock
        self._slices: Iterator[str | None] = iter(())

    def ask(self, question: str) -> None:
        """Empty text only cancels."""
        self._slices = self._answering(question) if question else iter(())
        if question:
            gc.disable()  # See `collector_paused`.
        else:
            gc.enable()

    def work(self) -> str | None:
        """Search for one slice, and give the answer if that was enough."""
        until = self._clock() + SLICE_SECONDS
        return next((done for done in self._slices if done or self._clock() >= until), None)

    def _answering(self, question: str) -> Iterator[str | None]:
        data, seconds, old_line, short, graded = json.loads(question)
        position = position_from_data(data)
        solving = Solving(position, seconds, self._clock, old_line=read_line(old_line), short=short)
        yield from solving.slices()
        solution = solving.solution
        grade = (yield from grading(position)) if graded and solution.moves else ""
        # Yielded, not returned: freeing a large search takes long, and can wait.
        yield json.dumps([solution.verdict, write_line(solution.moves), grade])
