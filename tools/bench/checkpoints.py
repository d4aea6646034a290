"""Lets a long benchmark be stopped and resumed, from a file among the temporary ones."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any
from zlib import crc32

from klondike.parallel import in_order
from klondike.workspace import ROOT

_JOBS = 2


def resumable(name: str, work: Callable[[int], object], count: int) -> list[Any]:
    """`work` for each number below `count`, as JSON gives it back. A changed solver starts anew."""
    sources = sorted([*ROOT.glob("solver/**/*.py"), *ROOT.glob("solver/**/*.weights")])
    version = crc32(b"".join(path.read_bytes() for path in sources))
    file = Path(tempfile.gettempdir(), f"klondike-{name}-{version:08x}.jsonl")
    with file.open("a+") as checkpoint:
        checkpoint.seek(0)
        for answer in in_order(work, range(len(checkpoint.readlines()), count), _JOBS):
            print(json.dumps(answer), file=checkpoint, flush=True)
    return [json.loads(line) for line in file.read_text().splitlines()[:count]]
