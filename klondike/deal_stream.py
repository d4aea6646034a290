"""The input of a command: a file, a pipe or one of our own deals, read a deal at a time."""

import sys
import threading
from collections.abc import Iterator
from io import StringIO
from typing import TextIO

from tqdm import tqdm

from engine.errors import printable
from engine.formats import Found, PassedOver, Reader
from engine.formats.encoding import as_text
from engine.formats.links import find_own_deal

BAD_INPUT = 2
_WAIT_FOR_MORE_SECONDS = 0.5
_LONGEST_NOTE = 200


class DealStream:
    """The readable records of a file. The others, and any words, are reported as they come."""

    def __init__(self, file: str, draw: int, passes: int | None = None, **how: bool) -> None:
        """All but the file are passed on to the `Reader`."""
        self.status = 0  # To exit with.
        self._file, self._rules, self._how = file, (draw, passes), how
        self._count = 0
        self._settled = threading.Event()  # Whether there is one deal or many.

    def __iter__(self) -> Iterator[Found]:
        piped = self._file == "-"
        name = "standard input" if piped else printable(self._file)
        try:
            with self._opened(piped) as text:
                for record in Reader(text, *self._rules, **self._how):
                    if isinstance(record, Found):
                        self._count += 1
                        if self._count > 1:
                            self._settled.set()
                        yield record
                    elif isinstance(record, PassedOver):
                        words = printable(record.words[:_LONGEST_NOTE])
                        words += "..." if len(record.words) > _LONGEST_NOTE else ""
                        tqdm.write(f'{name}: line {record.line}: passed over "{words}"', sys.stderr)
                    else:
                        self.refuse(f"{name}: {record}")
        except OSError as error:
            self.refuse(f"{name}: {error.strerror}")
        self._settled.set()

    def _opened(self, piped: bool) -> TextIO:
        if (own := find_own_deal(self._file)) and not own.words.strip():
            return StringIO(self._file)
        # Not `sys.stdin`, which Python cannot close while a thread waits on it.
        return as_text(open(0 if piped else self._file, "rb", closefd=not piped))

    def is_one(self) -> bool:
        """A pipe that stays open is taken to have more to come."""
        return self._settled.wait(_WAIT_FOR_MORE_SECONDS) and self._count == 1

    def refuse(self, message: str) -> None:
        self.status = BAD_INPUT
        tqdm.write(message, sys.stderr)


def name_of(found: Found) -> str:
    return found.name or f"line {found.line}"
