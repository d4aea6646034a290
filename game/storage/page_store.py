"""The log's pages of games and its sheets of tries, each under `NAME:PLACE` after its checksum.

Each is rewritten in its place, so one that shrinks needs no room. No line ever moves to another,
so any mixture of older and newer ones is a sound log.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, filterfalse
from typing import Any
from zlib import crc32

from engine import Cause, ReadError
from game.history.log import Log
from game.history.pages import HousePage, Page, Text
from game.history.rows import GRAMMAR, parse_row, row_if_sound
from game.history.tries import TRY_LINE, Sheet, is_sound
from game.storage.damage import GAMES, TRIES, Damage, Flaw
from game.storage.forms import Data
from game.storage.journal import Changes, Storage

MOST_PAGES = 10_000
_KEY = re.compile(r"(\w+):(0|[1-9]\d{0,3})", re.ASCII)


@dataclass(frozen=True)
class PageSeries:
    key: str
    name: str  # Of its count in the index.
    holds: str  # GAMES or TRIES.
    kind: type[Text]
    is_sound: Callable[[str], object]
    of_lines: Callable[[list[str]], Text]

    def salvaged(self, lines: list[str]) -> Text:
        return self.of_lines(list(filter(self.is_sound, lines)))

    def checked(self, page: Text, damage: Damage) -> Text:
        """A page without the lines that this release cannot read, which are noted as damage."""
        if not (unread := list(filterfalse(self.is_sound, page.lines))):
            return page
        damage.append(Flaw(self.holds, ReadError(Cause.NEWER_VERSION()), "\n".join(unread)))
        return self.salvaged(page.lines)

    def of(self, log: Log) -> Sequence[Text]:
        return [each for each in (*log.pages, *log.sheets) if type(each) is self.kind]


def _of_games(key: str, name: str, kind: type[Page]) -> PageSeries:
    return PageSeries(
        key, name, GAMES, kind, row_if_sound, lambda lines: kind.of(map(parse_row, lines))
    )


SERIES = (
    _of_games(GAMES, "pages", Page),
    _of_games("house", "house", HousePage),
    PageSeries(TRIES, "sheets", TRIES, Sheet, is_sound, Sheet.of),
)


def texts_of(log: Log) -> dict[str, str]:
    return {key: _text(page) for key, page in _by_key(log).items()}


def index_of(log: Log) -> Data:
    """What the index says of the pages: how many there are, and a checksum of them all."""
    counts = {series.name: len(series.of(log)) for series in SERIES}
    return counts | {"checksum": _checksum_of(_by_key(log).values())}


class PageStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._stored: dict[str, Text] = {}  # Those that were sound when last read or written.

    def read(self, index: Data, damage: Damage) -> dict[str, Any]:
        """The pages and the sheets, by their names in `Log`.

        Their lines are checked only if the index does not show that this release wrote them.
        """
        known, self._stored, found = self._stored, {}, {}
        keys = list(filter(None, map(_KEY.fullmatch, self._storage.names())))
        for series in SERIES:
            counted = min(index.get(series.name, 0), MOST_PAGES)
            places = range(max([counted, *(int(k[2]) + 1 for k in keys if k[1] == series.key)]))
            found[series.name] = [self._page(series, n, known, damage) for n in places]
        if index.get("checksum") != _checksum_of(chain(*found.values())):
            for series in SERIES:
                for place, page in enumerate(pages := found[series.name]):
                    is_new = page is not known.get(f"{series.key}:{place}")
                    pages[place] = series.checked(page, damage) if is_new else page
        return {"pages": (*found["pages"], *found["house"]), "sheets": tuple(found["sheets"])}

    def changes(self, log: Log) -> Changes:
        """The pages to write. Those that shrink come first, to make room, and then new ones."""
        pages = _by_key(log)

        def order(key: str) -> int:
            old = self._stored.get(key)
            return len(pages[key].text) - len(old.text) if old else 0

        changed = [key for key, page in pages.items() if self._stored.get(key) != page]
        return {key: _text(pages[key]) for key in sorted(changed, key=order)}

    def note_written(self, log: Log) -> None:
        self._stored = _by_key(log)

    def _page(self, series: PageSeries, place: int, known: dict[str, Text], damage: Damage) -> Text:
        if (text := self._storage.get(key := f"{series.key}:{place}")) is None:
            damage.append(Flaw(series.holds, ReadError(Cause.GAMES_MISSING())))
            return series.salvaged([])
        checksum, _, rest = text.partition(" ")
        page = known[key] if key in known and known[key].text == rest else series.kind(rest)
        if page.checksum == checksum:
            self._stored[key] = page
            return page
        damage.append(Flaw(series.holds, ReadError(Cause.DAMAGED()), text))
        return series.salvaged(re.sub("^[0-9a-f]{8} ", "", text).splitlines())


def _checksum_of(pages: Iterable[Text]) -> str:
    """A checksum of the pages and the grammar, so a release that reads other lines differs."""
    text = "".join([GRAMMAR, TRY_LINE.pattern, *(page.checksum for page in pages)])
    return f"{crc32(text.encode()):08x}"


def _by_key(log: Log) -> dict[str, Text]:
    return {f"{each.key}:{n}": page for each in SERIES for n, page in enumerate(each.of(log))}


def _text(page: Text) -> str:
    return f"{page.checksum} {page.text}"
