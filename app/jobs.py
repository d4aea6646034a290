"""The two ends of a question to the solver's worker. Both directions are JSON text."""

import gc
import json
import time
from collections.abc import Iterator
from typing import NamedTuple

from engine.moves import Line, read_line, write_line
from engine.position import Position
from engine.reading.json_forms import position_from_data, position_to_data
from solver.solving import Clock, Solution, Solving, Verdict

SLICE_SECONDS = 0.005


class Question(NamedTuple):
    position: Position
    seconds: float
    old_line: Line = ()  # It won from a position near this one.


def write_question(question: Question) -> str:
    position, seconds, old_line = question
    data = {"seconds": seconds, "old_line": write_line(old_line)}
    return json.dumps(position_to_data(position) | data)


def read_answer(answer: str) -> Solution:
    data = json.loads(answer)
    return Solution(Verdict(data["verdict"]), read_line(data["moves"]))


class Worker:
    """Runs in the worker. A new question takes the place of the one in hand."""

    def __init__(self, clock: Clock = time.perf_counter) -> None:
        self._clock = clock
        self._solving: Solving | None = None
        self._slices: Iterator[None] = iter(())

    def ask(self, question: str) -> None:
        """Empty text only cancels."""
        self._solving, self._slices = None, iter(())
        gc.enable()
        if question:
            gc.disable()  # See `collector_paused`.
            data = json.loads(question)
            position, old_line = position_from_data(data), read_line(data["old_line"])
            self._solving = Solving(position, data["seconds"], self._clock, old_line=old_line)
            self._slices = self._solving.slices()

    def work(self) -> str | None:
        """Search for one slice, and give the answer if that was enough."""
        until = self._clock() + SLICE_SECONDS
        for _ in self._slices:
            if self._clock() >= until:
                return None
        solution = self._solving.solution if self._solving else Solution(Verdict.UNKNOWN)
        return json.dumps({"verdict": solution.verdict, "moves": write_line(solution.moves)})
