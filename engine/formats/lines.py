"""From bytes to the numbered lines that matter, whatever program saved them."""

import codecs
import io
import re
from collections import deque
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from engine.errors import ReadError

LONGEST_RECORD = 100_000  # Characters in a line, or in one JSON value.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\ufe0e\ufe0f\x1a"))
_NOT_CONTENT = ("#", "//", "```")  # Comments, and the fence of a pasted block.
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")


class FatalReadError(ReadError):
    """After this, the rest of the input cannot be read either."""


class Line(NamedTuple):
    number: int
    text: str


class Lines:
    """Lines that are neither blank nor comments, with a look ahead."""

    def __init__(self, stream: BinaryIO) -> None:
        self._source = _lines(stream)
        self._ahead: deque[Line] = deque()

    def peek(self, distance: int = 0) -> Line | None:
        while len(self._ahead) <= distance:
            if (line := next(self._source, None)) is None:
                return None
            self._ahead.append(line)
        return self._ahead[distance]

    def take(self) -> Line:
        self.peek()
        return self._ahead.popleft()


def _lines(stream: BinaryIO) -> Iterator[Line]:
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    encoding = _encoding(buffered.peek(4)[:4])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    source = io.TextIOWrapper(buffered, encoding, errors)
    for number, text in enumerate(iter(lambda: source.readline(LONGEST_RECORD + 1), ""), 1):
        if len(text) > LONGEST_RECORD:
            raise FatalReadError(f"line {number}: longer than {LONGEST_RECORD:,} characters")
        if "\0" in text:
            raise FatalReadError(f"line {number}: this is not a text file")
        if _ESCAPED_BYTE.search(text):
            text = text.encode("utf-8", errors).decode("cp1252", "replace")
        text = text.translate(_INVISIBLE).rstrip()
        # A spreadsheet saves an empty row as its separators, and may quote a comment.
        if text.strip(" \t,;\"'") and not text.lstrip(' \t"').startswith(_NOT_CONTENT):
            yield Line(number, text)


def _encoding(start: bytes) -> str:
    if start == codecs.BOM_UTF32_LE:
        return "utf-32-le"
    if start.startswith(codecs.BOM_UTF16_LE) or start[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if start.startswith((codecs.BOM_UTF16_BE, b"\0")) else "utf-8"
