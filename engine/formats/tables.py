"""Tables with a header, one of whose columns is `deck`. A quoted cell may hold line breaks."""

import csv
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.causes import Cause
from engine.errors import ReadError, quoted
from engine.formats.cards import is_mostly_cards
from engine.formats.text_lines import LONGEST_RECORD, FatalReadError, Lines


def separator_of(header: str) -> str | None:
    """What splits a table's cells, or None if the line is not a table's header."""
    separators = "\t;,|" if "deck" in header.lower() else ""
    return next((each for each in separators if "deck" in _cells([header.lower()], each)), None)


class Header(NamedTuple):
    separator: str
    names: list[str]

    @staticmethod
    def take(lines: Lines, separator: str) -> "Header":
        return Header(separator, [name.lower() for name in _cells(_row(lines), separator)])

    def has_row(self, text: str) -> bool:
        """Several words with no separator and no cards are a remark."""
        return self.separator in text or '"' in text or " " not in text or is_mostly_cards(text)

    def take_row(self, lines: Lines) -> dict[str, str]:
        cells = _cells(_row(lines), self.separator)
        if self.names == ["deck"]:
            return {"deck": " ".join(cells)}
        if any(cells[len(self.names) :]):
            raise ReadError(Cause.TOO_MANY_CELLS(cells=len(cells), headings=len(self.names)))
        if twice := [name for name in ("deck", "draw", "passes") if self.names.count(name) > 1]:
            raise ReadError(Cause.GIVEN_TWICE(text=quoted(twice[0])))
        return {"deck": "", **dict(zip(self.names, cells, strict=False))}


def _row(lines: Lines) -> Iterator[str]:
    """`csv` asks for another line only while a quote is open."""
    yield (text := lines.take().text + "\n")
    room = LONGEST_RECORD - len(text)
    for line in lines.raw:
        if (room := room - len(line.text) - 1) < 0:
            break
        yield line.text + "\n"
    raise FatalReadError(Cause.QUOTE_NOT_CLOSED())


def _cells(row: Iterable[str], separator: str) -> list[str]:
    cells = next(csv.reader(row, delimiter=separator, skipinitialspace=True))
    return [cell.strip().strip("'") for cell in cells]
