"""Keeps the state in a key-value storage that may be full, blocked, or shared with another tab.

Each part has its own key, so that damage does not spread.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Protocol

from app.state import Notice, State
from app.storage import saves
from app.view.words import names as text
from engine.errors import ReadError

CACHES = ("picture", "line", "deals")
SET_ASIDE = "unreadable:"


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


def key_to_set_aside(part: str, storage: Storage) -> str:
    keys = (f"{SET_ASIDE}{part}:{number}" for number in count(1))
    return next(key for key in keys if storage.get(key) is None)


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._texts: dict[str, str | None] = {}  # Each part as this tab last read or wrote it.
        self._saved: dict[str, object] = {}  # The values that those texts stand for.
        self._untouchable: set[str] = set()  # Parts whose text we can neither read nor move.

    def load(self, blank: State, deal: Callable[[State], State]) -> State:
        """The stored state. `deal` puts a game on the table if there is none to resume."""
        state = blank
        causes: dict[str, str] = {}
        for part in saves.PARTS:
            try:
                state = self._read(part, state)
            except ReadError as error:
                self._set_aside(part)
                causes[part] = str(error)
        if state.game is blank.game:
            state = deal(state)
        warning = Notice(text.saves_set_aside(causes), ("export",), lasting=True)
        return replace(state, notice=warning if causes else None)

    def catch_up(self, state: State) -> State:
        """Take over whatever another tab has saved, before this one can overwrite it."""
        for part in saves.PARTS:
            if self._storage.get(part) != self._texts[part]:
                self._saved.pop(part, None)
                self._untouchable.discard(part)
                try:
                    state = self._read(part, state)
                except ReadError:
                    self._untouchable.add(part)  # Most likely a newer release wrote it.
                    state = replace(state, notice=Notice(text.SAVED_ELSEWHERE, ("reload",)))
        return state

    def save(self, state: State) -> bool:
        """Write the parts that have changed. False if any could not be written."""
        whole = not self._untouchable
        for part in saves.PARTS:
            value = saves.value_of(part, state)
            if part in self._untouchable or (part in self._saved and self._saved[part] == value):
                continue
            data = saves.part_to_data(part, state)
            written = saves.encode(data) if data else None
            if self._write(part, written):
                self._texts[part], self._saved[part] = written, value
            else:
                whole = False
        return whole

    def _read(self, part: str, state: State) -> State:
        stored = self._texts[part] = self._storage.get(part)
        if stored is not None:
            state = saves.with_part(part, saves.decode(stored), state)
            self._saved[part] = saves.value_of(part, state)
        return state

    def _write(self, key: str, value: str | None) -> bool:
        if value is None:
            self._storage.remove(key)
            return True
        if self._storage.set(key, value):
            return True
        for cache in CACHES:
            self._storage.remove(cache)
        return self._storage.set(key, value)

    def _set_aside(self, part: str) -> None:
        if self._write(key_to_set_aside(part, self._storage), self._texts[part]):
            self._storage.remove(part)
            self._texts[part] = None
        else:
            self._untouchable.add(part)
