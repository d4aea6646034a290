"""How late the worker's search answers, and its heap at the node cap. This runs in Pyodide."""

import time
from collections.abc import Callable

from engine import Position, numbered_deck
from solver import Verdict
from solver.coach.jobs import Solve
from solver.coach.runner import Runner, packed, unpacked

_DEALS = range(1, 600)
_BUDGET_SECONDS = 4


def report(heap_bytes: Callable[[], int]) -> None:
    worker = Runner()

    def gives_up_after(number: int, seconds: float) -> float | None:
        worker.take(packed(Solve(Position.deal(numbered_deck(number), 3), seconds)))
        started = time.perf_counter()
        while not (text := worker.work()):
            pass
        taken = time.perf_counter() - started
        return taken if unpacked(text).verdict is Verdict.UNKNOWN else None

    hard = {
        number: taken for number in _DEALS if (taken := gives_up_after(number, _BUDGET_SECONDS))
    }
    late_ms = (max(hard.values()) - _BUDGET_SECONDS) * 1000
    print(f"Past a {_BUDGET_SECONDS} s budget: {late_ms:.0f} ms at worst, in {len(hard)} searches")
    if any(gives_up_after(number, 3600) for number in hard):
        print(f"Heap after a search to the node cap: {heap_bytes() / 10**6:.0f} MB")
