"""The input of a command: a file or a pipe, read a deal at a time."""

import sys
import threading
from collections.abc import Iterator

from tqdm import tqdm

from engine.errors import printable
from engine.formats import Found, PassedOver, Reader
from engine.formats.encoding import as_text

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
            # Not `sys.stdin`, which Python cannot close while a thread waits on it.
            with open(0 if piped else self._file, "rb", closefd=not piped) as stream:
                for record in Reader(as_text(stream), *self._rules, **self._how):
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

    def is_one(self) -> bool:
        """A pipe that stays open is taken to have more to come."""
        return self._settled.wait(_WAIT_FOR_MORE_SECONDS) and self._count == 1

    def refuse(self, message: str) -> None:
        self.status = BAD_INPUT
        tqdm.write(message, sys.stderr)


def name_of(found: Found) -> str:
    return found.name or f"line {found.line}"
