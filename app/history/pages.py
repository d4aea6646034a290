"""The log is held in pages of text, so that to start or to move costs the same however long it is.

A page is parsed only when its rows are needed, and written only when one of them has changed.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from app.history.rows import Outcome, Row, parse_row
from engine.scoring import POINTS_FOR_A_WIN

ROWS_A_PAGE = 50
_DAILY_WIN = re.compile(rf",[{Outcome.WON}{Outcome.WON_EARLIER}],[13],d,#\w*,\w*,([\d-]{{10}}),")


@dataclass(frozen=True)
class Page:
    text: str  # Each row comes after a line break.

    @staticmethod
    def of(rows: Iterable[Row]) -> "Page":
        return Page("".join([f"\n{row}" for row in rows]))

    @property
    def lines(self) -> list[str]:
        return self.text.split("\n")[1:]

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return tuple(map(parse_row, self.lines))

    @cached_property
    def checksum(self) -> str:
        return f"{crc32(self.text.encode(errors='replace')):08x}"

    @cached_property
    def points(self) -> int:
        """Counted in the text, since the points are on show from the start."""
        wins = {draw: self.text.count(f",{Outcome.WON},{draw}") for draw in POINTS_FOR_A_WIN}
        return sum([count * POINTS_FOR_A_WIN[draw] for draw, count in wins.items()])

    @cached_property
    def days_won(self) -> list[str]:
        """Found in the text too, for the streak."""
        return _DAILY_WIN.findall(self.text) if ",d,#" in self.text else []

    @cached_property
    def vegas_score(self) -> int:
        return sum([row.vegas_score for row in self.rows]) if "v," in self.text else 0

    @cached_property
    def has_moves(self) -> bool:
        return " " in self.text

    def find(self, id: int) -> Row | None:
        if f"\n{id}," not in self.text:
            return None
        return next(row for row in self.rows if row.id == id)

    def attempts_at(self, name: str) -> list[Row]:
        return [row for row in self.rows if row.name == name] if f",#{name}," in self.text else []
