"""Lets a long run be stopped and resumed, from a file among the temporary ones."""

import json
import sys
import tempfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any

from klondike.parallel import in_order
from klondike.workspace import ROOT

_JOBS = 2
_INPUTS = ("engine", "solver", "game", "app", "klondike", "tools", "assets/puzzles.txt")


def resumable(name: str, work: Callable[[int], object], count: int) -> list[Any]:
    """The result of `work` for each number below `count`, as JSON gives it back."""
    file = Path(tempfile.gettempdir(), f"klondike-{name}-{_VERSION}.jsonl")
    with file.open("a+") as checkpoint:
        checkpoint.seek(0)
        for answer in in_order(work, range(len(checkpoint.readlines()), count), _JOBS):
            print(json.dumps(answer), file=checkpoint, flush=True)
    return [json.loads(line) for line in file.read_text().splitlines()[:count]]


def _digest_of_inputs() -> str:
    """A digest of Python's version, and of all the code and data that a run could use."""
    digest = sha256(sys.version.encode())
    for top in map(ROOT.joinpath, _INPUTS):
        for path in [top, *sorted(top.rglob("*"))]:
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


_VERSION = _digest_of_inputs()  # Taken on import, since an edit does not reach a run under way.
