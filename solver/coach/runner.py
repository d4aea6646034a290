"""Runs a job in slices, in the worker or else in the page. Jobs and answers travel as text."""

import gc
import time
from _pickle import dumps, loads  # Without pickle.py, which the page would have to download.
from collections.abc import Iterator
from typing import Any

from solver.fair.weights import supply
from solver.solving import Clock

SLICE_SECONDS = 0.005


def packed(value: object) -> str:
    return dumps(value).hex()


def unpacked(text: str) -> Any:
    """Unpacks a message. It is only for what the page and its own worker send each other."""
    return loads(bytes.fromhex(text))


class Runner:
    def __init__(self, clock: Clock = time.perf_counter) -> None:
        self._clock = clock
        self._slices: Iterator[object] = iter(())

    def supply(self, weights: Any) -> None:
        """Takes the fair player's weights, as a JavaScript buffer."""
        supply(weights.to_bytes())

    def take(self, job: str) -> None:
        """Takes a job in place of the one in hand. Empty text only cancels."""
        self._slices = unpacked(job).run(self._clock) if job else iter(())
        if job:
            gc.disable()  # See `solve_with`.
        else:
            gc.enable()

    def work(self) -> str | None:
        """Search for one slice, and give the answer if that was enough."""
        until = self._clock() + SLICE_SECONDS
        for answer in self._slices:
            if answer is not None:
                return packed(answer)
            if self._clock() >= until:
                break
        return None
