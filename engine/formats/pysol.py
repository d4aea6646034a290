"""PySol's layout: a talon, then a column a line with face-down cards in angle brackets."""

import re

from engine.cards import RANKS, SUITS, UNKNOWN, Cards
from engine.causes import Cause
from engine.errors import ReadError, quoted
from engine.formats.cards import read_cards, words_of
from engine.formats.decks import as_a_new_deal_if_bare
from engine.formats.lines import Lines, TextLine
from engine.moves import COLUMNS
from engine.position import Column, Position

_HEADING = re.compile(r"""[\s:"']*(talon|foundations)\s*:(.*)""", re.IGNORECASE | re.ASCII)
_FOUNDATION = re.compile("([CDHS])-(10|[02-9ATJQK])")
_WASTE_AND_STOCK = re.compile("([^<=>]*)==>([^<=>]*)<==([^<=>]*)")


def starts_layout(line: TextLine) -> bool:
    return bool(_HEADING.match(line.text))


def take_layout(lines: Lines, draw: int) -> Position:
    headings: dict[str, TextLine] = {}
    while (line := lines.peek()) and (match := _HEADING.match(line.text)):
        if match[1].lower() in headings:
            break
        headings[match[1].lower()] = TextLine(lines.take().number, match[2])
    rows: list[TextLine] = []
    while len(rows) < len(COLUMNS) and (line := lines.peek()) and not starts_layout(line):
        rows.append(lines.take())

    nothing = TextLine(0, "")
    foundations = _foundations(headings.get("foundations", nothing).text)
    waste, stock = _talon(headings.get("talon", nothing))
    return as_a_new_deal_if_bare(
        Position(draw, tuple(map(_column, rows)), stock, waste, foundations)
    )


def _talon(line: TextLine) -> tuple[Cards, Cards]:
    """The waste and the stock. Each is written with its top card first."""
    text = line.text.partition("#")[0]
    if "==" not in text:
        return (), _cards(line, text)
    match = _WASTE_AND_STOCK.fullmatch(text)
    if not match or words_of(match[3]):
        raise ReadError(Cause.BAD_TALON()).at_line(line.number)
    return _cards(line, match[1])[::-1], _cards(line, match[2])


def _column(row: TextLine) -> Column:
    # Every second piece was inside angle brackets.
    pieces = re.split("<([^<>]*)>", row.text.partition("#")[0].lstrip(" \t:\"'"))
    return Column.of(
        [
            (c, n % 2 == 1 or c == UNKNOWN)
            for n, piece in enumerate(pieces)
            for c in _cards(row, piece)
        ]
    )


def _cards(line: TextLine, text: str) -> Cards:
    try:
        return read_cards(text)
    except ReadError as error:
        raise error.at_line(line.number) from None


def _foundations(text: str) -> tuple[int, ...]:
    tops: dict[str, int] = {}
    for word in words_of(text):
        if not (match := _FOUNDATION.fullmatch(word.upper())):
            raise ReadError(Cause.BAD_FOUNDATION(text=quoted(word)))
        if match[1] in tops:
            raise ReadError(Cause.GIVEN_TWICE(text=quoted(match[1])))
        tops[match[1]] = f"0{RANKS}".index(match[2].replace("10", "T"))
    return tuple(tops.get(suit, 0) for suit in SUITS)
