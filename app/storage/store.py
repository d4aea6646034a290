"""Keeps the state in a key-value storage that may be full, blocked, or shared with another tab.

Each part has its own key, so that damage does not spread. A save is all or nothing.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from app.history.log import Log
from app.state import State
from app.state.notices import News, SetAside
from app.storage.forms import VERSION, Data, decode, encode, field
from app.storage.journal import Changes, Journal, Storage
from app.storage.migration import OLD_PARTS, migrated
from app.storage.page_store import PageStore, keys_of
from app.storage.parts import GAME, HISTORY, KEYS, PARTS, Part
from app.storage.set_aside import key_to_set_aside
from engine.causes import Cause
from engine.errors import ReadError

CACHES = ("picture", "line", "deals")


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._journal, self._pages = Journal(storage), PageStore(storage)
        self._texts: dict[str, str | None] = {}  # Each part as this tab last read or wrote it.
        self._sources: dict[str, object] = {}  # The values that those texts stand for.
        self._outdated: Changes = {}  # Keys of an earlier version, which the next save removes.
        self._untouchable: set[str] = set()  # Parts whose text we can neither read nor move.
        self._errors: dict[str, ReadError] = {}

    def load(self, state: State) -> State:
        """A part that is absent or unreadable stays as it is in the state given."""
        self._texts = self._journal.read((*KEYS, *OLD_PARTS))
        is_old = self._is_old()
        for part in PARTS:
            if not (is_old and part is GAME):
                with self._setting_aside(part.key):
                    state = self._read(part, state)
        if is_old:
            state = self._migrated(state)
        elif HISTORY.key not in self._sources:
            state = replace(state, log=self._recovered_log())
        return self._telling_of_damage(state)

    def catch_up(self, state: State) -> State:
        """Take over whatever another tab has saved, before this one can overwrite it."""
        texts = self._journal.read(KEYS)
        changed = [part for part in PARTS if texts[part.key] != self._texts[part.key]]
        if not changed:
            return state
        before = state
        ours = state.log if state.saving else state.log.with_game(state.own.game)
        for part in changed:
            self._texts[part.key] = texts[part.key]
            self._sources.pop(part.key, None)
            self._untouchable.discard(part.key)
            try:
                state = self._read(part, state)
            except ReadError:
                self._untouchable.add(part.key)  # Most likely a newer release wrote it.
        state = replace(state, log=state.log.joined_by(ours) if HISTORY in changed else ours)
        if state.own.game is not before.own.game and not state.activity:
            state = state.cleared()  # The cues and the notice were about the game that has gone.
        is_stuck = any(part.key in self._untouchable for part in changed)
        return (
            replace(state, notice=News.SAVED_ELSEWHERE)
            if is_stuck
            else self._telling_of_damage(state)
        )

    def save(self, state: State) -> State:
        """Write the parts that have changed. The state given back says if that failed."""
        saved = not self._untouchable and self._save_changes(state)
        if saved == state.saving:
            return state
        if not saved:
            return replace(state, saving=False, notice=state.notice or News.NOT_SAVING)
        stale = state.notice is News.NOT_SAVING
        return replace(state, saving=True, notice=None if stale else state.notice)

    def _save_changes(self, state: State) -> bool:
        sources = {part.key: part.source(state) for part in PARTS}
        changed = [part for part in PARTS if self._sources.get(part.key) != sources[part.key]]
        changes = {part.key: encode(_naming_pages(part.write(state))) for part in changed}

        def commit() -> bool:
            return self._journal.commit(self._outdated | changes)

        with_pages = partial(self._pages.write, state.log.pages, commit)
        if not self._making_room(with_pages if HISTORY in changed else commit):
            return False
        self._texts |= changes
        self._sources, self._outdated = sources, {}
        return True

    def _making_room(self, write: Callable[[], bool]) -> bool:
        """The caches give way to a write that fails. They are put back if that does not help."""
        if write():
            return True
        caches = {key: text for key in CACHES if (text := self._storage.get(key))}
        for key in caches:
            self._storage.remove(key)
        self._pages.remove_strays()
        if write():
            return True
        for key, text in caches.items():
            self._storage.set(key, text)
        return False

    def _read(self, part: Part, state: State) -> State:
        if (stored := self._texts[part.key]) is None:
            return state
        data = decode(stored)
        if part is HISTORY:
            keys = list(map(str, field(data, "pages", list)))
            state = part.read(state, data | {"pages": self._pages.read(keys)})
            if keys_of(state.log.pages) != keys:
                self._sources[part.key] = None  # It has been mended, so it is to be saved again.
                return state
        else:
            state = part.read(state, data)
        self._sources[part.key] = part.source(state)
        return state

    def _is_old(self) -> bool:
        if self._texts[HISTORY.key] is not None:
            return False
        with suppress(ReadError):
            return bool(decode(self._texts[GAME.key] or "")["version"] < VERSION)
        return any(self._texts[key] for key in OLD_PARTS if key not in KEYS)

    def _migrated(self, state: State) -> State:
        old = {}
        for key, read in OLD_PARTS.items():
            if (stored := self._texts[key]) is not None:
                with self._setting_aside(key):
                    old[key] = read(decode(stored))
        self._outdated = dict.fromkeys(OLD_PARTS)
        return migrated(state, **old)

    def _recovered_log(self) -> Log:
        log = Log(tuple(self._pages.recover()))
        return replace(log, era=max([log.era, *(row.era for row in log.rows())]))

    @contextmanager
    def _setting_aside(self, key: str) -> Iterator[None]:
        try:
            yield
        except ReadError as error:
            self._errors[key] = error
            if self._copy_aside(key, self._texts[key]) and self._journal.commit({key: None}):
                self._texts[key] = None
            else:
                self._untouchable.add(key)

    def _telling_of_damage(self, state: State) -> State:
        """A damaged page stays until the next save puts its sound rows in its place."""
        for key, text in self._pages.damaged.items():
            self._errors[key] = ReadError(Cause.DAMAGED())
            if not self._copy_aside(key, text):
                self._untouchable.add(key)
        errors, self._errors, self._pages.damaged = self._errors, {}, {}
        return replace(state, notice=SetAside(errors)) if errors else state

    def _copy_aside(self, key: str, text: str | None) -> bool:
        aside = key_to_set_aside(key, self._storage)
        return text is None or self._making_room(partial(self._storage.set, aside, text))


def _naming_pages(data: Data) -> Data:
    return data | {"pages": keys_of(data["pages"])} if "pages" in data else data
