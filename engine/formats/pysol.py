"""PySol's layout: a talon, then a column a line with face-down cards in angle brackets."""

import re

from engine.cards import RANKS, SUITS, Cards
from engine.errors import ReadError, quoted
from engine.formats.lines import Line, Lines
from engine.formats.typed_cards import read_cards, words_of
from engine.moves import COLUMNS
from engine.position import Column, Position

_HEADING = re.compile(r"""[\s:"']*(talon|foundations)\s*:(.*)""", re.IGNORECASE | re.ASCII)
_FOUNDATION = re.compile("([CDHS])-(10|[02-9ATJQK])")


def starts_layout(line: Line) -> bool:
    return bool(_HEADING.match(line.text))


def take_layout(lines: Lines, draw: int) -> Position:
    headings: dict[str, Line] = {}
    while (line := lines.peek()) and (match := _HEADING.match(line.text)):
        if match[1].lower() in headings:
            break
        headings[match[1].lower()] = Line(lines.take().number, match[2])
    rows: list[Line] = []
    while len(rows) < len(COLUMNS) and (line := lines.peek()) and not starts_layout(line):
        rows.append(lines.take())

    nothing = Line(0, "")
    foundations = _foundations(headings.get("foundations", nothing).text)
    talon = headings.get("talon", nothing)
    stock = _cards(talon, talon.text.replace("==>", " ").replace("<==", " "))
    return Position(draw, tuple(map(_column, rows)), stock, (), foundations).checked()


def _column(row: Line) -> Column:
    # Every second piece was inside angle brackets.
    pieces = re.split("<([^<>]*)>", row.text.lstrip(" \t:\"'"))
    return Column.of(
        [(c, n % 2 == 1) for n, piece in enumerate(pieces) for c in _cards(row, piece)]
    )


def _cards(line: Line, text: str) -> Cards:
    try:
        return read_cards(text)
    except ReadError as error:
        raise ReadError(f"line {line.number}: {error}") from None


def _foundations(text: str) -> tuple[int, ...]:
    tops = dict.fromkeys(SUITS, 0)
    for word in words_of(text):
        if not (match := _FOUNDATION.fullmatch(word.upper())):
            raise ReadError(f"{quoted(word)} is not a foundation such as H-0 or C-A")
        tops[match[1]] = f"0{RANKS}".index(match[2].replace("10", "T"))
    return tuple(tops.values())
