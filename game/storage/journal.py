"""Writes several keys of a storage, any one of which may be refused.

As a rule they are written in order, and put back as they were if one fails. Where it would do harm
to be cut off between two of them, they are first written together under one key. That commits them:
whoever reads sees them from then on, however many have yet to reach their own keys.
"""

import json
from contextlib import suppress
from typing import Protocol

from engine import ReadError
from engine.formats.json_text import parse_json

PENDING = "pending"
Changes = dict[str, str | None]  # None removes a key.


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class RefusedError(Exception):
    def __init__(self, wanting: int) -> None:
        self.wanting = wanting  # The characters that did not fit, or 0 if more room would not help.


class Journal:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._pending: Changes = {}

    def read(self, keys: tuple[str, ...]) -> dict[str, str | None]:
        self._pending = _changes_in(self._storage.get(PENDING))
        return {key: self._storage.get(key) for key in keys} | self._pending

    def write(self, first: Changes, then: Changes, *, together: bool = False) -> None:
        """Makes the changes, and finishes any that were pending at the last `read`."""
        if not (together or self._pending):
            self._write_in_order(first | then)
            return
        pending = {key: text for key, text in self._pending.items() if key not in first} | then
        self._write_in_order(first | {PENDING: json.dumps(pending)})
        self._pending = pending
        removals_first = sorted(pending, key=lambda key: pending[key] is not None)
        if all(self._put(key, pending[key]) for key in removals_first):
            self._storage.remove(PENDING)
            self._pending = {}

    def _write_in_order(self, changes: Changes) -> None:
        replaced: Changes = {}
        for key, text in changes.items():
            old = self._storage.get(key)
            if not self._put(key, text):
                growth = [self._growth(k, changes[k]) for k in changes if k not in replaced]
                for written in reversed(replaced):
                    self._put(written, replaced[written])
                raise RefusedError(sum(max(more, 0) for more in growth) if growth[0] > 0 else 0)
            replaced[key] = old

    def _growth(self, key: str, text: str | None) -> int:
        return len(text or "") - len(self._storage.get(key) or "")

    def _put(self, key: str, text: str | None) -> bool:
        if text is None:
            self._storage.remove(key)
        return text is None or self._storage.set(key, text)


def _changes_in(stored: str | None) -> Changes:
    with suppress(ReadError):
        if stored and isinstance(changes := parse_json(stored), dict):
            return {key: text for key, text in changes.items() if isinstance(text, str | None)}
    return {}
