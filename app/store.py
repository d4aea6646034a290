"""Keeps the state in a key-value storage, one key to a part so that damage does not spread."""

from collections.abc import Callable
from itertools import count
from typing import Protocol, TypeVar

from app import saves, text
from app.settings import Settings
from app.state import Notice, State
from engine.errors import ReadError
from engine.game import Game
from engine.records import Records

_T = TypeVar("_T")


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> bool: ...
    def remove(self, key: str) -> None: ...


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._saved: State | None = None
        self._problems: list[str] = []

    def load(self, first_game: Callable[[Settings], Game]) -> State:
        """The stored state. `first_game` is called only if there is no game to resume."""
        self._problems = []
        settings = self._read("settings", saves.settings_from_data) or Settings()
        resumed = self._read("game", lambda data: (saves.game_from_data(data), data.get("paused")))
        game, paused = resumed or (first_game(settings), False)
        return State(
            game=game,
            previous=self._read("previous", saves.game_from_data),
            records=self._read("records", saves.records_from_data) or Records(),
            settings=settings,
            paused=paused is True and not game.won,
            notice=Notice(" ".join(self._problems)) if self._problems else None,
        )

    def save(self, state: State) -> None:
        """Write the parts that have changed."""
        old, self._saved = self._saved, state
        if state.previous and (not old or state.previous is not old.previous):
            self._write("previous", saves.game_to_data(state.previous))
        if not old or state.game is not old.game or state.paused != old.paused:
            self._write("game", {**saves.game_to_data(state.game), "paused": state.paused})
        if not old or state.records != old.records:
            self._write("records", saves.records_to_data(state.records))
        if not old or state.settings != old.settings:
            self._write("settings", saves.settings_to_data(state.settings))

    def _write(self, part: str, data: saves.Data) -> None:
        self._storage.set(part, saves.encode(data))

    def _read(self, part: str, reader: Callable[[saves.Data], _T]) -> _T | None:
        stored = self._storage.get(part)
        if stored is None:
            return None
        try:
            return reader(saves.decode(stored))
        except ReadError as error:
            keys = (f"unreadable:{part}:{number}" for number in count(1))
            self._storage.set(next(key for key in keys if self._storage.get(key) is None), stored)
            self._storage.remove(part)
            self._problems.append(text.save_set_aside(part, str(error)))
            return None
