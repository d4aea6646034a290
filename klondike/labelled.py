"""The labelled deals and positions in klondike/data."""

import csv
import json
from pathlib import Path
from typing import Any, NamedTuple

from engine import Card, Position
from engine.position_json import position_from_data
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
    return [Case(row["id"], _position(row), Verdict(row["verdict"]), row) for row in rows]


def _position(row: dict[str, Any]) -> Position:
    if "deck" in row:
        return Position.deal([Card.parse(name) for name in row["deck"].split()], int(row["draw"]))
    return position_from_data(row)
