"""Goes through a file record by record, holding only one in memory."""

import io
import re
from collections.abc import Iterator
from typing import BinaryIO

from engine.cards import FULL_DECK
from engine.errors import ReadError
from engine.formats.found import Found
from engine.formats.json_forms import position_from_data, take_json
from engine.formats.lines import FatalReadError, Line, Lines
from engine.formats.pysol import starts_layout, take_layout
from engine.formats.tables import Header
from engine.formats.typed_cards import read_cards
from engine.position import Position

_STARTS_JSON = re.compile(r"\s*(\{|\[\s*(\{|$))")
_MOST_TITLE_LINES = 4


def read_text(text: str, draw: int = 1) -> Iterator[Found | ReadError]:
    return read_deals(io.BytesIO(text.encode("utf-8", "replace")), draw)


def read_deals(stream: BinaryIO, draw: int = 1) -> Iterator[Found | ReadError]:
    """Each deal or position in order, or in its place an error that names the line and the cause.

    `draw` applies where the input does not say.
    """
    reader = _Reader(Lines(stream), draw)
    try:
        yield from reader.records()
    except FatalReadError as error:
        yield error


class _Reader:
    def __init__(self, lines: Lines, draw: int) -> None:
        self._lines = lines
        self._draw = draw
        self._header: Header | None = None

    def records(self) -> Iterator[Found | ReadError]:
        self._skip_title()
        empty = True
        while line := self._lines.peek():
            try:
                for found in self._take(line):
                    empty = False
                    yield found
            except FatalReadError:
                raise
            except ReadError as error:
                empty = False
                located = str(error).startswith("line ")
                yield error if located else ReadError(f"line {line.number}: {error}")
        if empty:
            yield ReadError("there is no deal in it")

    def _skip_title(self) -> None:
        """Short lines of words above a table's header."""
        for distance in range(_MOST_TITLE_LINES + 1):
            line = self._lines.peek(distance)
            if line and Header.of(line.text):
                for _ in range(distance):
                    self._lines.take()
                return
            if (
                not line
                or len(line.text) > 100
                or _STARTS_JSON.match(line.text)
                or _has_cards(line)
            ):
                return

    def _take(self, line: Line) -> Iterator[Found]:
        if _STARTS_JSON.match(line.text):
            value = take_json(self._lines)
            if isinstance(value, list) and value and isinstance(value[0], str):
                value = {"deck": value}
            for data in value if isinstance(value, list) else [value]:
                yield self._found(line, data)
        elif starts_layout(line):
            yield Found(line.number, "", take_layout(self._lines, self._draw))
        elif header := Header.of(line.text):
            self._header = header
            self._lines.take()
        elif self._header:
            yield self._found(line, self._header.row(self._lines.take().text))
        else:
            yield Found(line.number, "", self._take_deck())

    def _found(self, line: Line, data: object) -> Found:
        position = position_from_data(data, self._draw)
        assert isinstance(data, dict)
        if data.get("moves"):
            raise ReadError('this is a game with "moves", not a deal or a position')
        name = data.get("id")
        return Found(line.number, "" if name is None else str(name), position)

    def _take_deck(self) -> Position:
        """One line, or as many short ones as it takes."""
        cards = read_cards(self._lines.take().text)
        while len(cards) < len(FULL_DECK) and (line := self._lines.peek()):
            try:
                more = read_cards(line.text)
            except ReadError:
                break
            if len(cards) + len(more) > len(FULL_DECK):
                break
            cards += more
            self._lines.take()
        return Position.deal(cards, self._draw)


def _has_cards(line: Line) -> bool:
    try:
        return bool(read_cards(line.text))
    except ReadError:
        return False
