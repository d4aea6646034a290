"""The numbered lines of a text that are neither blank nor comments."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple, TextIO

from engine.causes import Cause
from engine.errors import ReadError

LONGEST_RECORD = 100_000  # Characters in a line, or in one JSON value.
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\ufe0e\ufe0f\x1a"))
_NOT_CONTENT = ("#", "//", "```")  # Comments, and the fence of a pasted block.


class FatalReadError(ReadError):
    """After this, the rest of the input cannot be read either."""


class TextLine(NamedTuple):
    number: int
    text: str


class Lines:
    """With a look ahead. Nothing is read before it is needed, so a pipe may stay open."""

    def __init__(self, source: TextIO) -> None:
        self._source = _lines(source)
        self._ahead: deque[TextLine] = deque()

    def peek(self, distance: int = 0) -> TextLine | None:
        while len(self._ahead) <= distance:
            if (line := next(self._source, None)) is None:
                return None
            self._ahead.append(line)
        return self._ahead[distance]

    def take(self) -> TextLine:
        self.peek()
        return self._ahead.popleft()


def _lines(source: TextIO) -> Iterator[TextLine]:
    for number, text in enumerate(iter(lambda: source.readline(LONGEST_RECORD + 1), ""), 1):
        if len(text) > LONGEST_RECORD:
            raise FatalReadError(Cause.LINE_TOO_LONG(most=LONGEST_RECORD)).at_line(number)
        if "\0" in text:
            raise FatalReadError(Cause.NOT_TEXT()).at_line(number)
        text = text.translate(INVISIBLE).rstrip()
        # A spreadsheet saves an empty row as its separators, and may quote a comment.
        if text.strip(" \t,;\"'") and not text.lstrip(' \t"').startswith(_NOT_CONTENT):
            yield TextLine(number, text)
