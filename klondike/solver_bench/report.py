"""`klondike bench`: the solver's figures, beside lonelybot's recorded ones."""

import json
import subprocess
import timeit
from argparse import Namespace
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from statistics import median

import leather
from tqdm import tqdm

from klondike.labelled import labelled
from klondike.solver_bench.measure import SETS, Timing, timings
from klondike.workspace import ROOT, SetupError, install_node_packages, program

REFERENCE_MS = 60  # The yardstick on the machine that timed lonelybot.
PUBLISHED = {"draw1": 90.480, "draw3": 81.945}  # Per cent winnable: Blake and Gent.


def slowness() -> float:
    """How many times longer this machine takes than the reference machine."""
    best = min(timeit.repeat("sum(i*i for i in range(10**6))", number=1, repeat=15))
    return best * 1000 / REFERENCE_MS


def run(options: Namespace) -> int:
    rows, scale = options.rows, slowness()
    print(f"This machine takes {scale:.2f} times as long as the reference; times are scaled.")
    source = _from_pyodide(rows, scale) if options.pyodide else timings(rows, scale)
    total = sum(len(labelled(file)[:rows]) for file, _ in SETS.values())
    results = list(tqdm(source, total=total, leave=False, disable=None))
    print("\n".join(report(results)))
    if options.plot:
        deals = [timing for timing in results if timing.group in PUBLISHED]
        curves = {"This solver (Python)": _ours(deals), "lonelybot (Rust)": _theirs(deals)}
        _plot(curves, options.plot)
    return 1 if any(timing.wrong for timing in results) else 0


def report(results: list[Timing]) -> Iterator[str]:
    groups = {name: [timing for timing in results if timing.group == name] for name in SETS}
    modes = [groups["draw1"], groups["draw3"], groups["draw1"] + groups["draw3"]]
    won = [[timing for timing in mode if timing.moves] for mode in modes]

    def row(title: str, cells: list[str]) -> str:
        return f"| {title:<38} | " + " | ".join(f"{cell:>8}" for cell in cells) + " |"

    yield row("", ["Draw 1", "Draw 3", "Pooled"])
    yield row("-" * 38, ["-" * 8] * 3)
    for limit, title in ((10, "10 ms"), (100, "100 ms"), (1000, "1 s")):
        yield row(f"Decided within {title}", [_share(_ours(mode), limit) for mode in modes])
        yield row("lonelybot", [_share(_theirs(mode), limit) for mode in modes])
    winnable = [[timing for timing in mode if timing.label == "winnable"] for mode in modes]
    yield row("Winnable deals won within 1 s", [_share(_ours(mode), 1000) for mode in winnable])
    yield row("Median moves in the line", [f"{median(t.moves for t in w):g}" for w in won])
    yield row("Median ms to the verdict", [f"{median(t.decided_ms for t in w):.1f}" for w in won])
    yield row("Median ms with the line", [f"{median(t.total_ms for t in w):.1f}" for w in won])
    yield ""
    yield f"Mid-game positions decided within 1 s: {_share(_ours(groups['positions']), 1000)}"
    yield f"Wrong verdicts, or wins that do not replay: {sum(t.wrong for t in results)}"
    for timing in groups["reported"]:
        yield f"Reported deal {timing.name}: {timing.verdict} in {timing.decided_ms:.0f} ms"
    for name, published in PUBLISHED.items():
        yield f"Winnable in Draw {name[-1]}: {_winnable(groups[name])}; published {published:.3f}%"
    for name in filter(groups.get, ("vegas1", "vegas3")):
        yield (
            f"Vegas Draw {name[-1]}: {_share(_ours(groups[name]), 1000)} decided within 1 s; "
            f"winnable {_winnable(groups[name])}"
        )


def _plot(curves: dict[str, list[float | None]], file: Path) -> None:
    """Each curve has the milliseconds for each deal, or None for one that was not decided."""
    chart, powers = leather.Chart("Deals decided, by CPU time"), [step / 30 for step in range(91)]
    chart.add_x_axis([0, 1, 2, 3], lambda power, *_: f"{10**power:,} ms")
    chart.add_y_axis(range(0, 101, 20), lambda share, *_: f"{share}%")
    for name, times in curves.items():
        decided = [ms for ms in times if ms is not None]
        shares = [100 * sum(ms <= 10**power for ms in decided) / len(times) for power in powers]
        chart.add_line(list(zip(powers, shares, strict=True)), name=name)
    chart.to_svg(str(file), 640, 360)


def _winnable(results: list[Timing]) -> str:
    return winnable_share([timing.verdict for timing in results])


def winnable_share(verdicts: list[str]) -> str:
    wins, open_, size = verdicts.count("winnable"), verdicts.count("unknown"), len(verdicts)
    low, high = _wilson(wins, size)[0], _wilson(wins + open_, size)[1]
    return (
        f"{wins / size:.2%}, 95% interval {low:.2%} to {high:.2%} "
        f"with {open_} unknown counted either way"
    )


def _ours(results: list[Timing]) -> list[float | None]:
    return [None if timing.verdict == "unknown" else timing.decided_ms for timing in results]


def _theirs(results: list[Timing]) -> list[float | None]:
    return [timing.lonelybot_ms for timing in results]


def _share(times: list[float | None], limit: float) -> str:
    return f"{sum(ms is not None and ms <= limit for ms in times) / len(times):.2%}"


def _wilson(successes: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    centre = successes + z * z / 2
    spread = z * sqrt(successes * (trials - successes) / trials + z * z / 4)
    return (centre - spread) / (trials + z * z), (centre + spread) / (trials + z * z)


def run_in_pyodide(source: str, packages: str = ".") -> Iterator[str]:
    """The lines that a program prints. It finds the folder `packages` at /packages."""
    install_node_packages()
    command = [program("node"), str(Path(__file__).with_name("pyodide.mjs")), source, packages]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as node:
        yield from node.stdout or ()
    if node.returncode:
        raise SetupError(f"Pyodide stopped with status {node.returncode}")


def _from_pyodide(rows: int, scale: float) -> Iterator[Timing]:
    source = (
        "import json, time\nfrom klondike.solver_bench.measure import timings\n"
        f"for timing in timings({rows}, {scale}, time.perf_counter): print(json.dumps(timing))"
    )
    return (Timing(*json.loads(line)) for line in run_in_pyodide(source))
