"""`klondike solve`: reads, solves and reports as a stream."""

import json
import sys
import time
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from engine import ReadError
from engine.formats import Found, read_deals
from klondike import printing
from solver import Solution, Verdict, solve

BAD_INPUT = 2
_QUEUED_A_JOB = 16  # So that one hard deal does not leave the other cores idle.


class Result(NamedTuple):
    found: Found
    solution: Solution
    total_seconds: float

    @property
    def name(self) -> str:
        return self.found.name or f"line {self.found.line}"


def run(file: str, *, draw: int, seconds: float, jobs: int, as_json: bool) -> int:
    refusals = 0

    def readable(records: Iterable[Found | ReadError]) -> Iterator[Found]:
        nonlocal refusals
        for record in records:
            if isinstance(record, Found):
                yield record
            else:
                refusals += 1
                tqdm.write(f"{'standard input' if file == '-' else file}: {record}", sys.stderr)

    try:
        stream = sys.stdin.buffer if file == "-" else Path(file).open("rb")  # noqa: SIM115
    except OSError as error:
        print(f"{file}: {error.strerror}", file=sys.stderr)
        return BAD_INPUT
    with stream:
        deals = readable(read_deals(stream, draw))
        first = [] if as_json else list(islice(deals, 2))
        if len(first) == 1:
            result = _solve(first[0], seconds)
            print(printing.report(result.found.position, result.solution))
        elif first or as_json:
            _report_many(_solve_all(chain(first, deals), seconds, jobs), file, as_json=as_json)
    return BAD_INPUT if refusals else 0


def _solve(found: Found, seconds: float) -> Result:
    started = time.process_time()
    solution = solve(found.position, seconds)
    return Result(found, solution, time.process_time() - started)


def _solve_all(deals: Iterable[Found], seconds: float, jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from (_solve(found, seconds) for found in deals)
        return
    pool = ProcessPoolExecutor(jobs)
    queue: deque[Future[Result]] = deque()
    try:
        for found in deals:
            queue.append(pool.submit(_solve, found, seconds))
            while queue and (queue[0].done() or len(queue) >= jobs * _QUEUED_A_JOB):
                yield queue.popleft().result()
        while queue:
            yield queue.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _report_many(results: Iterable[Result], file: str, *, as_json: bool) -> None:
    verdicts: Counter[Verdict] = Counter()
    seconds = 0.0
    hidden = (as_json and sys.stdout.isatty()) or not sys.stderr.isatty()
    with tqdm(total=_count_lines(file), unit=" lines", leave=False, disable=hidden) as bar:
        for result in results:
            verdicts[result.solution.verdict] += 1
            seconds += result.total_seconds
            bar.write(_as_json(result) if as_json else printing.row(result.name, result.solution))
            sys.stdout.flush()
            bar.update(result.found.line - bar.n)
    if not as_json:
        counts = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict)
        print(f"\n{verdicts.total():,} deals: {counts}; {seconds:.1f} s of CPU")


def _count_lines(file: str) -> int | None:
    if file == "-" or not Path(file).is_file():
        return None
    with Path(file).open("rb") as stream:
        return sum(block.count(b"\n") for block in iter(lambda: stream.read(2**16), b"")) or None


def _as_json(result: Result) -> str:
    solution = result.solution
    return json.dumps(
        {
            "id": result.name,
            "draw": result.found.position.draw,
            "verdict": solution.verdict,
            "moves": [str(move) for move in solution.moves],
            "nodes": solution.nodes,
            "decided_ms": round(solution.decided_seconds * 1000, 2),
            "total_ms": round(result.total_seconds * 1000, 2),
        }
    )
