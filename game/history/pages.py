"""The log is held in pages of text, so that to start or to move costs the same however long it is.

A page is parsed only when its rows are needed. Its first line has what the table always shows.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple
from zlib import crc32

from game.history.rows import WINS, Row, is_counted_apart, parse_row

ROWS_A_PAGE = 50
_parsed = lru_cache(maxsize=16)(parse_row)  # The game on the table is looked up at every move.


class Summary(NamedTuple):
    lowest_id: int
    highest_id: int  # None of its rows has a higher `order` either.
    points: int
    vegas_total: int
    days_won: tuple[date, ...]

    @staticmethod
    def of(rows: tuple[Row, ...]) -> "Summary":
        return Summary(
            min([row.id for row in rows if row.id], default=0),
            max([max(row.id, row.order) for row in rows], default=0),
            sum([row.points for row in rows]),
            sum([row.score - row.written_off.score for row in rows if row.is_in_vegas_total]),
            tuple([row.day for row in rows if row.day and row.outcome in WINS]),
        )

    @staticmethod
    def parse(line: str) -> "Summary":
        lowest, highest, points, vegas, *days = line.split()
        days_won = tuple(map(date.fromisoformat, days))
        return Summary(int(lowest), int(highest), int(points), int(vegas), days_won)

    def __str__(self) -> str:
        return " ".join(map(str, (*self[:-1], *self.days_won)))


@dataclass(frozen=True)
class Text:
    """A part of the log that is stored under one key."""

    text: str

    @property
    def lines(self) -> list[str]:
        return self.text.splitlines()

    @cached_property
    def checksum(self) -> str:
        return f"{crc32(self.text.encode(errors='replace')):08x}"


class Page(Text):
    """A page of the log: its summary, and then a line for each row."""

    @staticmethod
    def of(rows: Iterable[Row]) -> "Page":
        rows = tuple(rows)
        page = Page("\n".join(map(str, (Summary.of(rows), *rows))))
        vars(page)["rows"] = rows  # So that they are not parsed again.
        return page

    @cached_property
    def summary(self) -> Summary:
        return Summary.parse(self.text.partition("\n")[0])

    @property
    def lines(self) -> list[str]:
        return self.text.split("\n")[1:]

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return tuple(map(parse_row, self.lines))

    @cached_property
    def vegas_total_apart(self) -> int:
        """The part of the summary's total that is of winnable deals."""
        rows = filter(is_counted_apart, self._rows_if_it_has("vegas,kw"))
        return sum([row.score - row.written_off.score for row in rows if row.is_in_vegas_total])

    @cached_property
    def deal_names(self) -> list[str]:
        """Found without parsing its rows."""
        return re.findall(r",n(\w+)", self.text)

    def find(self, id: int) -> Row | None:
        """The row with that id, which is the only one that it parses."""
        is_in_range = self.summary.lowest_id <= id <= self.summary.highest_id
        start = self.text.find(f"\ni{id},") if is_in_range else -1
        return _parsed(self.text[start + 1 :].partition("\n")[0]) if start >= 0 else None

    def attempts_at(self, name: str) -> list[Row]:
        return [row for row in self._rows_if_it_has(name) if row.name == name]

    def _rows_if_it_has(self, text: str) -> tuple[Row, ...]:
        """Its rows, if it has that text. To search a page is much quicker than to parse it."""
        return self.rows if text in self.text else ()


def paged(rows: list[Row]) -> list[Page]:
    return [Page.of(rows[n : n + ROWS_A_PAGE]) for n in range(0, len(rows), ROWS_A_PAGE)]
