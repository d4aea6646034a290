"""Whatever could not be read from a save. Reading goes on, so that damage does not spread."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine import ReadError

GAMES, TRIES = "games", "tries"  # The keys that stand for any lines of the log.


class Flaw(NamedTuple):
    key: str
    error: ReadError
    text: str | None = None  # What was left out, if that is not all that the key holds.


class Damage(list[Flaw]):
    @contextmanager
    def noted(self, key: str) -> Iterator[None]:
        try:
            yield
        except ReadError as error:
            self.append(Flaw(key, error))
