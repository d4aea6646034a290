"""Keeps the state in a key-value storage that may be full, blocked, or shared with another tab.

Each part has its own key, so that damage does not spread.
"""

from dataclasses import replace
from itertools import count
from typing import Protocol

from app.state import State
from app.state.notices import News, SetAside
from app.storage.forms import decode, encode
from app.storage.parts import PARTS, Part
from engine.errors import ReadError

CACHES = ("picture", "line", "deals")
SET_ASIDE = "unreadable:"


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


def key_to_set_aside(key: str, storage: Storage) -> str:
    keys = (f"{SET_ASIDE}{key}:{number}" for number in count(1))
    return next(free for free in keys if storage.get(free) is None)


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._texts: dict[str, str | None] = {}  # Each part as this tab last read or wrote it.
        self._sources: dict[str, object] = {}  # The values that those texts stand for.
        self._untouchable: set[str] = set()  # Parts whose text we can neither read nor move.

    def load(self, state: State) -> State:
        """A part that is absent or unreadable stays as it is in the state given."""
        errors = {}
        for part in PARTS:
            try:
                state = self._read(part, state)
            except ReadError as error:
                self._set_aside(part.key)
                errors[part.key] = error
        return replace(state, notice=SetAside(errors)) if errors else state

    def catch_up(self, state: State) -> State:
        """Take over whatever another tab has saved, before this one can overwrite it."""
        game = state.game
        unreadable = False
        for part in PARTS:
            if self._storage.get(part.key) != self._texts[part.key]:
                self._sources.pop(part.key, None)
                self._untouchable.discard(part.key)
                try:
                    state = self._read(part, state)
                except ReadError:
                    self._untouchable.add(part.key)  # Most likely a newer release wrote it.
                    unreadable = True
        if state.game is not game:  # The notice was about the position that has gone.
            state = replace(state.cleared(), mode=state.mode)
        return replace(state, notice=News.SAVED_ELSEWHERE) if unreadable else state

    def save(self, state: State) -> State:
        """Write the parts that have changed. The state given back says if any could not be."""
        saved = [self._save_part(part, state) for part in PARTS]
        if all(saved) == state.saving:
            return state
        if not all(saved):
            return replace(state, saving=False, notice=state.notice or News.NOT_SAVING)
        stale = state.notice is News.NOT_SAVING
        return replace(state, saving=True, notice=None if stale else state.notice)

    def _save_part(self, part: Part, state: State) -> bool:
        key, source = part.key, part.source(state)
        if key in self._untouchable:
            return False
        if key not in self._sources or self._sources[key] != source:
            data = part.write(state)
            text = encode(data) if data else None
            if not self._write(key, text):
                return False
            self._texts[key], self._sources[key] = text, source
        return True

    def _read(self, part: Part, state: State) -> State:
        stored = self._texts[part.key] = self._storage.get(part.key)
        if stored is not None:
            state = part.read(state, decode(stored))
            self._sources[part.key] = part.source(state)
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

    def _set_aside(self, key: str) -> None:
        if self._write(key_to_set_aside(key, self._storage), self._texts[key]):
            self._storage.remove(key)
            self._texts[key] = None
        else:
            self._untouchable.add(key)
