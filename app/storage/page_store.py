"""The log's pages, each under `games:PLACE` and after its own checksum.

A page is rewritten in its place, so one that shrinks needs no room. No row ever moves to another
page, so any mixture of older and newer pages is a sound log.
"""

import re
from collections.abc import Iterable
from zlib import crc32

from app.history.pages import Page
from app.storage.damage import GAMES, Damage, Flaw
from app.storage.forms import Data
from app.storage.history import sound_rows
from app.storage.journal import Changes, Storage
from engine.causes import Cause
from engine.errors import ReadError

MOST_PAGES = 10_000
_KEY = re.compile(rf"{GAMES}:(0|[1-9]\d{{0,3}})", re.ASCII)


def texts_of(pages: Iterable[Page]) -> dict[str, str]:
    return {_key(place): _text(page) for place, page in enumerate(pages)}


def index_of(pages: tuple[Page, ...]) -> Data:
    """By the count a loss is noticed, and by the checksum another tab notices a change."""
    checksums = "".join([page.checksum for page in pages])
    return {"pages": len(pages), "checksum": f"{crc32(checksums.encode()):08x}"}


class PageStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._stored: dict[int, Page] = {}  # Those that were sound when last read or written.

    def read(self, expected: int, damage: Damage) -> tuple[Page, ...]:
        """Of a damaged page, the rows that are sound."""
        places = [int(found[1]) for found in map(_KEY.fullmatch, self._storage.names()) if found]
        known, self._stored = self._stored, {}
        total = max([min(expected, MOST_PAGES), *(place + 1 for place in places)])
        return tuple(self._page(place, known.get(place), damage) for place in range(total))

    def changes(self, pages: tuple[Page, ...]) -> Changes:
        """Those that shrink come first, to make room. New ones are next: they are easily undone."""

        def order(place: int) -> int:
            old = self._stored.get(place)
            return len(pages[place].text) - len(old.text) if old else 0

        changed = [place for place, page in enumerate(pages) if self._stored.get(place) != page]
        return {_key(place): _text(pages[place]) for place in sorted(changed, key=order)}

    def note_written(self, pages: tuple[Page, ...]) -> None:
        self._stored = dict(enumerate(pages))

    def _page(self, place: int, known: Page | None, damage: Damage) -> Page:
        if (text := self._storage.get(_key(place))) is None:
            damage.append(Flaw(GAMES, ReadError(Cause.GAMES_MISSING())))
            return Page.of([])
        checksum, _, rest = text.partition(" ")
        page = known if known and known.text == rest else Page(rest)
        if page.checksum == checksum:
            self._stored[place] = page
            return page
        damage.append(Flaw(GAMES, ReadError(Cause.DAMAGED()), text))
        return Page.of(sound_rows(text.splitlines(), Damage()))


def _key(place: int) -> str:
    return f"{GAMES}:{place}"


def _text(page: Page) -> str:
    return f"{page.checksum} {page.text}"
