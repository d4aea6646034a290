"""The worker's limits: how late a search answers, and how large its heap gets at the node cap."""

from collections.abc import Iterator

from klondike.solver_bench.report import run_in_pyodide

_PROGRAM = """
import time
from app.coach.jobs import Job, Runner, write_job
from engine import Position, numbered_deck

def answer(number, seconds):
    worker.take(write_job(Job(Position.deal(numbered_deck(number), 3), seconds)))
    started = time.perf_counter()
    while not (text := worker.work()):
        pass
    return "unknown" in text, time.perf_counter() - started

worker = Runner()
hard = [number for number in range(1, 300) if answer(number, 0.5)[0]]
timed = [(number, *answer(number, 4)) for number in hard]
late = [seconds - 4 for _, unknown, seconds in timed if unknown]
print(f"Past a 4 s budget: {max(late) * 1000:.0f} ms at worst, in {len(late)} searches")
for number in [number for number, unknown, _ in timed if unknown]:
    if answer(number, 3600)[0]:
        print(f"Heap after a search to the node cap: {heap_bytes() / 10**6:.0f} MB")
        break
"""


def limits() -> Iterator[str]:
    return (line.strip() for line in run_in_pyodide(_PROGRAM))
