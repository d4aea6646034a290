"""The numbered lines of a text that are neither blank nor comments."""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple, TextIO

from engine.causes import Cause
from engine.errors import ReadError

LONGEST_RECORD = 100_000  # Characters in a line, or in one JSON value.
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2066\u2068\u2069\ufe0e\ufe0f\x1a"
AS_IT_LOOKS = str.maketrans("\xa0", " ", _INVISIBLE)  # Mail and web pages add these.
_NOT_CONTENT = ("#", "//", "```")  # Comments, and the fence of a pasted block.
_LINK = re.compile(r"#(\w+=[^\s&]*&){0,9}(deal|deck)=")


class FatalReadError(ReadError):
    """After this, the rest of the input cannot be read either."""


class TextLine(NamedTuple):
    number: int
    text: str


class Lines:
    """Lines with a look ahead. Nothing is read before it is needed, so a pipe may stay open."""

    def __init__(self, text: str | TextIO) -> None:
        source = io.StringIO(text, newline=None) if isinstance(text, str) else text
        self.raw = _lines(source)  # Blank lines and comments are among these.
        self._next: TextLine | None = None

    def peek(self) -> TextLine | None:
        self._next = self._next or next(filter(self._is_content, self.raw), None)
        return self._next

    def take(self) -> TextLine:
        line, self._next = self.peek(), None
        assert line
        return line

    def drop(self, line: TextLine) -> None:
        """Takes a line that was refused, unless it has been taken already."""
        self._next = None if self._next is line else self._next

    def _is_content(self, line: TextLine) -> bool:
        """A spreadsheet saves an empty row as its separators, and may quote a comment."""
        start = line.text.lstrip(' \t"')
        is_comment = start.startswith(_NOT_CONTENT) and not _LINK.match(start)
        return bool(line.text.strip(" \t,;\"'")) and not is_comment


def _lines(source: TextIO) -> Iterator[TextLine]:
    for number, text in enumerate(iter(lambda: source.readline(LONGEST_RECORD + 1), ""), 1):
        if len(text) > LONGEST_RECORD:
            raise FatalReadError(Cause.LINE_TOO_LONG(most=LONGEST_RECORD)).at_line(number)
        if "\0" in text:
            raise FatalReadError(Cause.NOT_TEXT()).at_line(number)
        yield TextLine(number, text.translate(AS_IT_LOOKS).rstrip())
