"""Goes through a text record by record, holding only one in memory."""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple, TextIO

from engine.causes import Cause
from engine.errors import ReadError
from engine.formats.cards import is_cards, is_mostly_cards, words_of
from engine.formats.decks import take_deck
from engine.formats.diagram import is_footer, starts_diagram, take_diagram
from engine.formats.json_positions import unchecked_position
from engine.formats.json_text import take_json
from engine.formats.ksolve import starts_typed_form, take_typed_form
from engine.formats.lines import FatalReadError, Lines, TextLine
from engine.formats.one_liners import names_a_deal, one_liner
from engine.formats.pysol import starts_layout, take_layout
from engine.formats.tables import Header, separator_of
from engine.formats.unknown import with_stand_ins
from engine.position import Position

_STARTS_JSON = re.compile(r"\s*(\{|\[\s*(\{|$))")
_MOST_TITLE_LINES, _LONGEST_TITLE = 4, 100
_SHORTEST_DECK = 104


class UnknownFormError(ReadError):
    """The text is in none of the forms that are read."""


class Found(NamedTuple):
    line: int  # Where it starts, from 1.
    name: str  # Empty if the input gives none.
    position: Position


def read(
    text: str | TextIO, draw: int = 1, *, with_unknowns: bool = False
) -> Iterator[Found | ReadError]:
    """Each deal or position in order, or in its place an error that names the line and the cause.

    `draw` applies where the input does not say. With unknowns, `??` may be a face-down card.
    """
    source = io.StringIO(text, newline=None) if isinstance(text, str) else text
    records = _Reader(Lines(source), draw, with_unknowns).records()
    try:
        yield next(records, ReadError(Cause.NO_DEAL()))
        yield from records
    except FatalReadError as error:
        yield error


class _Reader:
    def __init__(self, lines: Lines, draw: int, with_unknowns: bool) -> None:
        self._lines = lines
        self._draw, self._with_unknowns = draw, with_unknowns
        self._header: Header | None = None

    def records(self) -> Iterator[Found | ReadError]:
        self._skip_title()
        is_in_unknown_form = False  # Such a form gets one error, and not one for each line.
        while line := self._lines.peek():
            try:
                for found in self._take(line):
                    is_in_unknown_form = False
                    position = found.position
                    filled = with_stand_ins(position) if self._with_unknowns else position
                    yield found._replace(position=filled.checked())
            except FatalReadError as error:
                yield error.at_line(line.number)
                return
            except ReadError as error:
                is_unknown = isinstance(error, UnknownFormError)
                if not (is_in_unknown_form and (is_unknown or len(line.text) < _SHORTEST_DECK)):
                    yield error.at_line(line.number)
                is_in_unknown_form |= is_unknown

    def _skip_title(self) -> None:
        """Short lines of words above a table's header."""
        for distance in range(_MOST_TITLE_LINES + 1):
            line = self._lines.peek(distance)
            if line and separator_of(line.text):
                for _ in range(distance):
                    self._lines.take()
                return
            if not line or not _may_be_a_title(line):
                return

    def _take(self, line: TextLine) -> Iterator[Found]:
        if _STARTS_JSON.match(line.text):
            value = take_json(self._lines)
            if isinstance(value, list) and value and isinstance(value[0], str):
                value = {"deck": value}
            for data in value if isinstance(value, list) else [value]:
                yield self._found(line, data)
        elif starts_layout(line):
            yield Found(line.number, "", take_layout(self._lines, self._draw))
        elif starts_typed_form(line):
            yield Found(line.number, "", take_typed_form(self._lines, self._draw))
        elif starts_diagram(line):
            yield Found(line.number, "", take_diagram(self._lines, self._draw))
        elif is_footer(line):
            self._lines.take()
        elif separator := separator_of(line.text):
            self._header = Header.take(self._lines, separator)
        elif self._header:
            yield self._found(line, self._header.take_row(self._lines))
        elif _is_a_row_of_cards(line.text):
            yield Found(line.number, "", take_deck(self._lines, self._draw))
        elif data := one_liner(self._lines.take().text):
            yield self._found(line, data)
        else:
            raise UnknownFormError(Cause.UNKNOWN_FORM())

    def _found(self, line: TextLine, data: object) -> Found:
        position = unchecked_position(data, self._draw)
        assert isinstance(data, dict)
        if data.get("moves"):
            raise ReadError(Cause.HAS_MOVES())
        name = data.get("id")
        return Found(line.number, "" if name is None else str(name), position)


def _may_be_a_title(line: TextLine) -> bool:
    starts_record = _STARTS_JSON.match(line.text) or starts_layout(line) or is_cards(line.text)
    return len(line.text) <= _LONGEST_TITLE and not (starts_record or names_a_deal(line.text))


def _is_a_row_of_cards(text: str) -> bool:
    """Even if some are mistyped."""
    words = words_of(text)
    if (joined := "".join(words)).isdigit():
        return is_cards(joined[:3])
    return not words or (":" not in joined and (is_cards(words[0]) or is_mostly_cards(joined)))
