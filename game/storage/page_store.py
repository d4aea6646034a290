"""The log's pages of games and its sheets of tries, each under `NAME:PLACE` after its checksum.

Each is rewritten in its place, so one that shrinks needs no room. No line ever moves to another,
so any mixture of older and newer ones is a sound log.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any
from zlib import crc32

from engine.causes import Cause
from engine.errors import ReadError
from game.history.log import Log
from game.history.pages import Page, Text
from game.history.tries import Sheet, is_sound
from game.storage.damage import GAMES, TRIES, Damage, Flaw
from game.storage.forms import Data
from game.storage.history import sound_rows
from game.storage.journal import Changes, Storage

MOST_PAGES = 10_000
_KEY = re.compile(r"(\w+):(0|[1-9]\d{0,3})", re.ASCII)


@dataclass(frozen=True)
class Series:
    key: str
    name: str  # Of its field in `Log`, and of its count in the index.
    kind: type[Text]
    salvaged: Callable[[list[str]], Text]  # From those of the lines that are sound.

    def of(self, log: Log) -> Sequence[Text]:
        return tuple(getattr(log, self.name))


SERIES = (
    Series(GAMES, "pages", Page, lambda lines: Page.of(sound_rows(lines, Damage()))),
    Series(TRIES, "sheets", Sheet, lambda lines: Sheet.of(filter(is_sound, lines))),
)


def texts_of(log: Log) -> dict[str, str]:
    return {key: _text(page) for key, page in _by_key(log).items()}


def index_of(log: Log) -> Data:
    """By the counts a loss is noticed, and by the checksum another tab notices a change."""
    checksums = "".join([page.checksum for page in _by_key(log).values()])
    counts = {series.name: len(series.of(log)) for series in SERIES}
    return counts | {"checksum": f"{crc32(checksums.encode()):08x}"}


class PageStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._stored: dict[str, Text] = {}  # Those that were sound when last read or written.

    def read(self, expected: dict[str, int], damage: Damage) -> dict[str, Any]:
        """By their names in `Log`."""
        known, self._stored, found = self._stored, {}, {}
        keys = list(filter(None, map(_KEY.fullmatch, self._storage.names())))
        for series in SERIES:
            counted = min(expected.get(series.name, 0), MOST_PAGES)
            places = range(max([counted, *(int(k[2]) + 1 for k in keys if k[1] == series.key)]))
            found[series.name] = tuple(self._page(series, n, known, damage) for n in places)
        return found

    def changes(self, log: Log) -> Changes:
        """Those that shrink come first, to make room. New ones are next: they are easily undone."""
        pages = _by_key(log)

        def order(key: str) -> int:
            old = self._stored.get(key)
            return len(pages[key].text) - len(old.text) if old else 0

        changed = [key for key, page in pages.items() if self._stored.get(key) != page]
        return {key: _text(pages[key]) for key in sorted(changed, key=order)}

    def note_written(self, log: Log) -> None:
        self._stored = _by_key(log)

    def _page(self, series: Series, place: int, known: dict[str, Text], damage: Damage) -> Text:
        if (text := self._storage.get(key := f"{series.key}:{place}")) is None:
            damage.append(Flaw(series.key, ReadError(Cause.GAMES_MISSING())))
            return series.salvaged([])
        checksum, _, rest = text.partition(" ")
        page = known[key] if key in known and known[key].text == rest else series.kind(rest)
        if page.checksum == checksum:
            self._stored[key] = page
            return page
        damage.append(Flaw(series.key, ReadError(Cause.DAMAGED()), text))
        return series.salvaged(re.sub("^[0-9a-f]{8} ", "", text).splitlines())


def _by_key(log: Log) -> dict[str, Text]:
    return {f"{each.key}:{n}": page for each in SERIES for n, page in enumerate(each.of(log))}


def _text(page: Text) -> str:
    return f"{page.checksum} {page.text}"
