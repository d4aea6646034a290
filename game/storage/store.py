"""Keeps the state in a key-value storage that may be full, blocked, or shared with another tab.

Each part has its own key, so that damage does not spread.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from game.history.folding import folded
from game.history.log import Log
from game.history.rows import Row
from game.state import News, Save, State
from game.state.notices import Folded, SetAside
from game.storage import other_tabs, saves
from game.storage.damage import GAMES, TRIES, Damage
from game.storage.forms import count, decode, encode
from game.storage.journal import Changes, Journal, RefusedError, Storage
from game.storage.page_store import SERIES, PageStore, index_of
from game.storage.parts import GAME, HISTORY, KEYS, PARTS, Part
from game.storage.set_aside import put_aside, saves_set_aside
from game.storage.upgrades.stored import earlier_keys, earlier_saves, is_earlier

_TRIAL = "trial"
# Room for some twenty games, so that the player can be warned before any game is folded.
RESERVE, _RESERVE_SIZE = "reserve", 20_000
CACHES = ("picture", "line", "deals", "puzzle", _TRIAL)


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._journal, self._pages = Journal(storage), PageStore(storage)
        self._texts: dict[str, str | None] = {}  # Each part as this tab last read or wrote it.
        self._values: dict[str, Any] = {}  # What those texts stand for, by their names in `State`.
        self._stale: set[str] = set()  # Parts to be written even if their values have not changed.
        self._absorbed: Changes = {}  # Keys that have been merged in, for the next save to remove.
        self._untouchable: set[str] = set()  # Keys whose text we can neither read nor move.

    def load(self, state: State) -> State:
        """The state with what is stored. A part that is absent or unreadable stays as it is."""
        self._texts, damage = self._journal.read((*KEYS, *earlier_keys(self._storage))), Damage()
        for part in PARTS:
            self._read(part, damage)
        state = replace(state, **self._values)
        earlier = earlier_saves(self._texts, damage)
        found = [(saves.read_save(data, damage), keys) for data, keys in earlier]
        for save, keys in (*found, *saves_set_aside(self._storage, self._texts, state.log)):
            state = saves.absorbed(state, save)
            self._absorbed |= dict.fromkeys(keys)
        if not (self._storage.get(RESERVE) or self._absorbed):
            if self.has_room(2 * _RESERVE_SIZE):
                self._storage.set(RESERVE, " " * _RESERVE_SIZE)
            elif state.log.has_games:
                state = replace(state, notice=News.NEARLY_FULL)
        return self._setting_aside(state, damage)

    def catch_up(self, state: State) -> State:
        """Take over whatever another tab has saved, before this one can overwrite it."""
        texts = self._journal.read(KEYS)
        changed = [part for part in PARTS if texts[part.key] != self._texts[part.key]]
        if not changed:
            return state
        saved, damage, self._texts = self._stored(), Damage(), texts
        for part in changed:
            self._untouchable.discard(part.key)
            if self._read(part, damage):
                if part not in (HISTORY, GAME):
                    state = replace(state, **{part.name: self._values[part.name]})
            elif texts[part.key] is not None:
                self._untouchable.add(part.key)  # Most likely another release wrote it.
        state = other_tabs.caught_up(state, saved, self._stored())
        if any(part.key in self._untouchable for part in changed):
            return replace(state, notice=News.SAVED_ELSEWHERE)
        return self._setting_aside(state, damage)

    def save(self, state: State) -> State:
        """Write the parts that have changed. The state given back says if that failed."""
        if not self._untouchable:
            with suppress(RefusedError):
                state = self._fitted(state)
                if state.saving:
                    return state
                is_stale = state.notice is News.NOT_SAVING
                return replace(state, saving=True, notice=None if is_stale else state.notice)
        notice = state.notice or News.NOT_SAVING
        return replace(state, saving=False, notice=notice) if state.saving else state

    def has_room(self, characters: int) -> bool:
        """Whether so much more would fit. No browser says how much is left, so this tries it."""
        fits = characters <= 0 or self._storage.set(_TRIAL, " " * characters)
        self._storage.remove(_TRIAL)
        return fits

    def _stored(self) -> Save:
        return Save(self._values[HISTORY.name], self._values.get(GAME.name), {})

    def _read(self, part: Part, damage: Damage) -> bool:
        """Reads a part, and says if it could. Pages are read even without their index."""
        text, pages, is_read = self._texts[part.key], {}, False
        if text is not None and not is_earlier(text):
            with damage.noted(part.key):
                data = decode(text)
                if part is HISTORY:
                    counts = {
                        s.name: count({"sheets": 0, "house": 0} | data, s.name) for s in SERIES
                    }
                    pages = counts | {"checksum": data.get("checksum")}
                self._values[part.name], is_read = part.read(data), True
        flaws = len(damage)
        if part is HISTORY:
            index = self._values.get(part.name, Log())
            log = self._values[part.name] = replace(index, **self._pages.read(pages, damage))
            if index_of(log) != pages:  # Rewrite it, so that the next start need not check.
                self._stale.add(part.key)
        if not is_read or len(damage) > flaws:
            self._stale.add(part.key)
        return is_read

    def _fitted(self, state: State) -> State:
        """Writes the state. For room, the caches go first, then the reserve, and then old moves."""
        with suppress(RefusedError):
            self._write(state)
            return state
        with _giving_way(self._storage, *CACHES):
            with suppress(RefusedError):
                self._write(state)
                return state
            with _giving_way(self._storage, RESERVE) as given_up:
                log, rows = self._write_by_folding(state)
        if rows:
            notice = Folded(len(rows), after_import=state.notice is News.IMPORTED)
            return replace(state, log=log, notice=notice, folded=(*state.folded, *rows))
        return replace(state, notice=News.NEARLY_FULL) if given_up else state

    def _write_by_folding(self, state: State) -> tuple[Log, list[Row]]:
        """The log as it was written, and the rows that had to be folded, as they were before."""
        # An upgrade removes nothing before its copy is whole, unless the player is making room.
        log, rows, clears_first = state.log, list[Row](), bool(state.deleted)
        while True:
            try:
                self._write(replace(state, log=log), clears_first=clears_first)
                return log, rows
            except RefusedError as refusal:
                if not refusal.wanting or (self._absorbed and not clears_first):
                    raise
                log, more = folded(log, refusal.wanting, state.own.game.id)
                if not more:
                    raise
                rows += more

    def _write(self, state: State, *, clears_first: bool = False) -> None:
        values = {part.name: part.of(state) for part in PARTS}
        texts, first = Changes(), Changes()
        for part in PARTS:
            old, new = self._values.get(part.name), values[part.name]
            if part.key in self._stale or (old is not new and old != new):
                pages = index_of(state.log) if part is HISTORY else {}
                texts[part.key] = encode(part.write(new) | pages)
        if HISTORY.key in texts:
            first = self._pages.changes(state.log)
            if GAME.key in texts and self._was_deleted(state):  # Its room may be needed.
                first = {GAME.key: texts[GAME.key]} | first
        if clears_first:
            self._journal.write(
                {key: None for key in self._absorbed if key not in texts} | first, texts
            )
        else:
            self._journal.write(first, self._absorbed | texts, together=bool(self._absorbed))
        if HISTORY.key in texts:
            self._pages.note_written(state.log)
        self._texts |= texts
        self._values, self._stale, self._absorbed = values, set(), {}

    def _was_deleted(self, state: State) -> bool:
        """Whether the game that is stored as being on the table has been deleted since."""
        own = self._values.get(GAME.name)
        return bool(own and (row := state.log.find(own.game.id)) and row.deleted)

    def _setting_aside(self, state: State, damage: Damage) -> State:
        """A damaged page stays until the next save puts its sound rows in its place."""
        for key, _, lines in damage:
            text = lines if key in (GAMES, TRIES) else self._texts.get(key)
            try:
                with _giving_way(self._storage, *CACHES, RESERVE):
                    put_aside(self._storage, key, text)
            except RefusedError:
                self._untouchable.add(key)
            else:
                self._storage.remove(key)
                self._texts[key] = None
        errors = tuple((flaw.key, flaw.error) for flaw in damage)
        return replace(state, notice=SetAside(errors)) if errors else state


@contextmanager
def _giving_way(storage: Storage, *keys: str) -> Iterator[bool]:
    """Removes keys to make room, and says if there were any. They come back if that is no help."""
    removed = {key: text for key in keys if (text := storage.get(key))}
    for key in removed:
        storage.remove(key)
    try:
        yield bool(removed)
    except RefusedError:
        for key, text in removed.items():
            storage.set(key, text)
        raise
