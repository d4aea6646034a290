"""How much of a virtual machine's CPU time its host gives to others.

Chromium slows a page by stalling it in proportion to the wall time it has run. So a pause of 15 ms
by the host becomes a task of 60 ms, whatever the page was doing.
"""

from pathlib import Path

_COUNTERS = Path("/proc/stat")


class StolenTime:
    """Since this was made. Only Linux tells."""

    def __init__(self) -> None:
        self._start = _ticks()

    def __str__(self) -> str:
        spent = [now - then for then, now in zip(self._start, _ticks(), strict=True)]
        return f"{spent[-1] / sum(spent):.1%}" if any(spent) else "an unknown share"


def _ticks() -> list[int]:
    """User, nice, system, idle, waiting, two kinds of interrupt, and stolen."""
    return list(map(int, _COUNTERS.read_text().split()[1:9])) if _COUNTERS.exists() else []
