"""The worker's limits, measured in Pyodide under Node."""

from collections.abc import Iterator

from klondike.solver_bench.report import run_in_pyodide

_PROGRAM = "from tools.bench.worker_limits import report; report(heap_bytes)"


def limits() -> Iterator[str]:
    return (line.strip() for line in run_in_pyodide(_PROGRAM))
