"""The two ends of a question to the solver's worker. Both directions are JSON text."""

import json
import time
from collections.abc import Generator
from typing import NamedTuple

from engine.moves import read_line, write_line
from engine.position import Position
from engine.position_json import position_from_data, position_to_data
from solver.solving import Clock, Solution, Verdict, solving

SLICE_SECONDS = 0.005


class Question(NamedTuple):
    position: Position
    seconds: float


def write_question(question: Question) -> str:
    return json.dumps({**position_to_data(question.position), "seconds": question.seconds})


def read_answer(answer: str) -> Solution:
    data = json.loads(answer)
    return Solution(Verdict(data["verdict"]), read_line(data["moves"]))


class Worker:
    """Runs in the worker. A new question takes the place of the one in hand."""

    def __init__(self, clock: Clock = time.perf_counter) -> None:
        self._clock = clock
        self._work: Generator[None, None, Solution] | None = None

    def ask(self, question: str) -> None:
        """Empty text only cancels."""
        self._work = None
        if question:
            data = json.loads(question)
            self._work = solving(position_from_data(data), data["seconds"], self._clock)

    def work(self) -> str | None:
        """Search for one slice, and give the answer if that was enough."""
        until = self._clock() + SLICE_SECONDS
        try:
            while self._work and self._clock() < until:
                next(self._work)
        except StopIteration as end:
            self._work = None
            return json.dumps({"verdict": end.value.verdict, "moves": write_line(end.value.moves)})
        return None
