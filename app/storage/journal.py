"""Changes several keys of a storage as one, although any single write to it may fail.

The changes are first written together under one key. That write commits them: whoever reads sees
them from then on, however many have yet to reach their own keys.
"""

import json
from contextlib import suppress
from typing import Protocol

from engine.errors import ReadError
from engine.formats.json_text import parse_json

PENDING = "pending"
Changes = dict[str, str | None]  # None removes a key.


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Journal:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._pending: Changes = {}

    def read(self, keys: tuple[str, ...]) -> dict[str, str | None]:
        self._pending = _changes_in(self._storage.get(PENDING))
        return {key: self._storage.get(key) for key in keys} | self._pending

    def commit(self, changes: Changes) -> bool:
        """All of them or none. It also finishes any that were pending at the last `read`."""
        if not self._pending and len(changes) <= 1:
            return self._apply(changes)
        pending = self._pending | changes
        if changes and not self._storage.set(PENDING, json.dumps(pending)):
            return False
        self._pending = pending
        if self._apply(pending):
            self._storage.remove(PENDING)
            self._pending = {}
        return True

    def _apply(self, changes: Changes) -> bool:
        for key, text in changes.items():
            if text is None:
                self._storage.remove(key)
        return all(text is None or self._storage.set(key, text) for key, text in changes.items())


def _changes_in(stored: str | None) -> Changes:
    with suppress(ReadError):
        if stored and isinstance(changes := parse_json(stored), dict):
            return {key: text for key, text in changes.items() if isinstance(text, str | None)}
    return {}
