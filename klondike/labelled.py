"""The labelled deals and positions in klondike/data."""

import csv
import json
from pathlib import Path
from typing import Any, NamedTuple

from engine import Position
from engine.formats.json_positions import position_from_data
from solver import Verdict

_DATA = Path(__file__).with_name("data")


class Case(NamedTuple):
    name: str
    position: Position
    verdict: Verdict
    row: dict[str, Any]


def labelled(file: str) -> list[Case]:
    lines = (_DATA / file).read_text("utf-8").splitlines()
    rows = map(json.loads, lines) if ".json" in file else csv.DictReader(lines, delimiter="\t")
    return [
        Case(row["id"], position_from_data(row), Verdict(row.get("verdict", "winnable")), row)
        for row in rows
    ]
