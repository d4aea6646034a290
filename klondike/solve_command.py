"""`klondike solve`: reads, solves and reports as a stream."""

import json
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from engine.formats import Found
from klondike import parallel, printing
from klondike.deal_stream import DealStream, name_of
from solver.solving import Polish, Solution, Verdict, solve_with


class Solved(NamedTuple):
    found: Found
    solution: Solution
    total_seconds: float

    @property
    def name(self) -> str:
        return name_of(self.found)


def run(options: Namespace) -> int:
    deals = DealStream(options.file, options.draw, options.passes)
    polish = Polish.NONE if options.any_line else Polish.SHORT
    solve = partial(_solve, seconds=options.seconds, polish=polish)
    with closing(parallel.in_order(solve, deals, options.jobs)) as results:
        first = next(results, None)
        if first and not options.json and deals.is_one():
            print(printing.report(first.found.position, first.solution))
        elif first:
            _report_many(chain([first], results), options.file, as_json=options.json)
    return deals.status


def _solve(found: Found, seconds: float, polish: Polish) -> Solved:
    started = time.process_time()
    solution = solve_with(polish, found.position, seconds)
    return Solved(found, solution, time.process_time() - started)


def _report_many(results: Iterable[Solved], file: str, *, as_json: bool) -> None:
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
    if as_json:
        return
    if verdicts.total() == 1:  # It came down a slow pipe.
        print(f"\n{printing.report(result.found.position, result.solution)}")
    else:
        counts = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict)
        print(f"\n{verdicts.total():,} deals: {counts}; {seconds:.1f} s of CPU")


def _count_lines(file: str) -> int | None:
    if file == "-" or not Path(file).is_file():
        return None
    with Path(file).open("rb") as stream:
        return sum(block.count(b"\n") for block in iter(lambda: stream.read(2**16), b"")) or None


def _as_json(result: Solved) -> str:
    solution, passes = result.solution, result.found.position.passes
    return json.dumps(
        {
            "id": result.name,
            "draw": result.found.position.draw,
            **({"passes": passes} if passes else {}),
            "verdict": solution.verdict,
            "moves": [str(move) for move in solution.moves],
            "nodes": solution.nodes,
            "decided_ms": round(solution.decided_seconds * 1000, 2),
            "total_ms": round(result.total_seconds * 1000, 2),
        }
    )
