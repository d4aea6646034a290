"""The log is held in pages of text, so that to start or to move costs the same however long it is.

A page is parsed only when its rows are needed. Its first line has what the table always shows.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple, Self
from zlib import crc32

from game.history.rows import MAIN_PURSE, WINS, Purse, Row, parse_row

ROWS_A_PAGE = 50
_OF_ANOTHER_PURSE = re.compile(r"\n(i\d+,o.,r(?!(?:1/1|3/3)/vegas,k[^w])\d/\d?/vegas.*)")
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

    @classmethod
    def of(cls, rows: Iterable[Row]) -> Self:
        rows = tuple(rows)
        page = cls("\n".join(map(str, (Summary.of(rows), *rows))))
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
    def vegas_totals(self) -> Counter[Purse]:
        """Shares out the summary's total. Most rows are of the main purse, and are not parsed."""
        totals = Counter({MAIN_PURSE: self.summary.vegas_total})
        for row in map(parse_row, _OF_ANOTHER_PURSE.findall(self.text)):
            won = row.score - row.written_off.score if row.is_in_vegas_total else 0
            totals[Purse.of(row)] += won
            totals[MAIN_PURSE] -= won
        return totals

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


class HousePage(Page):
    """Rows with house rules. Release 1.0.0 would crash on them, so they are stored apart."""


def paged(rows: list[Row], after: Sequence[Page] = ()) -> tuple[Page, ...]:
    """Those pages with the rows added, each to the last of its kind. House pages come last."""
    pages: list[Page] = []
    for kind in (Page, HousePage):
        pages += [page for page in after if type(page) is kind]
        new = [row for row in rows if row.rules.is_usual == (kind is Page)]
        if new and pages and type(pages[-1]) is kind and len(pages[-1].rows) < ROWS_A_PAGE:
            new = [*pages.pop().rows, *new]
        pages += [kind.of(new[n : n + ROWS_A_PAGE]) for n in range(0, len(new), ROWS_A_PAGE)]
    return tuple(pages)
