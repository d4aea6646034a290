"""The log's pages, each under a key made from its place and its checksum: `log:7:9e3779b9`.

So a changed page never overwrites the old one. It counts only once the history names it, and
until then nothing has changed.
"""

from collections.abc import Callable, Iterable

from app.history.pages import Page
from app.history.rows import is_row
from app.storage.forms import bad_value
from app.storage.journal import Storage

PREFIX = "log:"


def keys_of(pages: Iterable[Page]) -> list[str]:
    return [f"{PREFIX}{place}:{page.checksum}" for place, page in enumerate(pages)]


class PageStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._named: dict[str, Page] = {}  # By the history that was last read or written.
        self.damaged: dict[str, str | None] = {}  # The text of each, until it has been dealt with.

    def _keys(self) -> set[str]:
        return {key for key in self._storage.names() if key.startswith(PREFIX)}

    def read(self, keys: list[str]) -> list[Page]:
        """Of a damaged page, the rows that are sound."""
        if any(_place(key) != place for place, key in enumerate(keys)):
            raise bad_value("pages", keys)
        self._named = {k: self._named.get(k) or self._page(k, n) for n, k in enumerate(keys)}
        return list(self._named.values())

    def recover(self) -> list[Page]:
        """Without a history to name them: the fullest page at each place."""
        places = sorted({place for key in self._keys() if (place := _place(key)) is not None})
        return [page for place in places if (page := self._fullest_at(place))]

    def write(self, pages: tuple[Page, ...], name_them: Callable[[], bool]) -> bool:
        """Store the pages that are new, and then have the history name them. Or change nothing."""
        wanted = dict(zip(keys_of(pages), pages, strict=True))
        new = wanted.keys() - self._keys()
        if not (all(self._storage.set(key, wanted[key].text) for key in new) and name_them()):
            self._remove(new)
            return False
        self._remove(self._named.keys() - wanted.keys())
        self._named = wanted
        return True

    def remove_strays(self) -> None:
        """A save that was cut off leaves some. Without a history, none is known to be one."""
        if self._named:
            self._remove(self._keys() - self._named.keys())

    def _remove(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._storage.remove(key)

    def _page(self, key: str, place: int) -> Page:
        if (text := self._storage.get(key)) is not None:
            return self._checked(key, text)
        # Two tabs that save in the same instant can each replace a page that the other names.
        if not (page := self._fullest_at(place)):
            self.damaged[key] = None
            return Page("")
        return page

    def _fullest_at(self, place: int) -> Page | None:
        keys = sorted(key for key in self._keys() if _place(key) == place)
        pages = [self._checked(key, self._storage.get(key) or "") for key in keys]
        return max(pages, key=lambda page: (len(page.rows), page.points), default=None)

    def _checked(self, key: str, text: str) -> Page:
        if key.endswith(f":{(page := Page(text)).checksum}"):
            return page
        self.damaged[key] = text
        return Page("".join(f"\n{line}" for line in text.split("\n") if is_row(line)))


def _place(key: str) -> int | None:
    place = key.removeprefix(PREFIX).partition(":")[0]
    return int(place) if place.isascii() and place.isdigit() and len(place) < 9 else None
