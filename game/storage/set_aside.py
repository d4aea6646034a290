"""Saved text that could not be read. It is kept, untouched, and travels with an export."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count

from engine import ReadError
from game.history.log import Log
from game.state import Save
from game.storage.damage import GAMES, Damage
from game.storage.forms import Data, decode
from game.storage.history import sound_rows
from game.storage.journal import RefusedError, Storage
from game.storage.parts import GAME, HISTORY, KEYS
from game.storage.saves import read_save
from game.storage.upgrades.stored import EARLIER_PARTS, completed, version_of

SET_ASIDE = "unreadable:"
# "Set this game aside" numbers its key by the time. That game could be read, and crashed the page.
_BY_THE_STORE = re.compile(rf"{SET_ASIDE}({'|'.join(KEYS + EARLIER_PARTS)}):(\d{{1,8}})", re.ASCII)


def texts_set_aside(storage: Storage) -> dict[str, str | None]:
    return {key: storage.get(key) for key in storage.names() if key.startswith(SET_ASIDE)}


def put_aside(storage: Storage, part: str, text: str | None, wanted_key: str = "") -> None:
    """Stores a text under an unused key, unless it has been set aside already."""
    here = texts_set_aside(storage)
    if text is not None and text not in here.values():
        keys = (f"{SET_ASIDE}{part}:{number}" for number in count(1))
        is_free = wanted_key and wanted_key not in here
        if not storage.set(wanted_key if is_free else next(k for k in keys if k not in here), text):
            raise RefusedError(len(text))


def restore_set_aside(aside: object, storage: Storage) -> None:
    """Stores the texts that an export has set aside. Any that do not fit are still in the file."""
    for key, text in aside.items() if isinstance(aside, dict) else ():
        if key.startswith(SET_ASIDE) and isinstance(text, str):
            with suppress(RefusedError):
                put_aside(storage, key.split(":")[1], text, key)


def saves_set_aside(
    storage: Storage, stored: Mapping[str, str | None], log: Log
) -> Iterator[tuple[Save, list[str]]]:
    """The saves that an earlier release found too new and this one can read, with their keys."""
    found: dict[tuple[int, str], list[tuple[str, str, Data]]] = defaultdict(list)
    for key, text in texts_set_aside(storage).items():
        if text and key.startswith(f"{SET_ASIDE}{GAMES}:"):
            rows = sound_rows(text.split("\n"), damage := Damage())
            if not damage:
                yield Save(Log().with_rows(new=rows), None, {}), [key]
        with suppress(ReadError):
            if named := _BY_THE_STORE.fullmatch(key):
                part, data = named[1], decode(text or "")
                # Games are merged. Of two sets of settings, a newer one was chosen since.
                is_merged = part in (GAME.key, HISTORY.key, *EARLIER_PARTS)
                if is_merged or data["version"] >= (version_of(stored[part]) or 0):
                    found[data["version"], named[2]].append((key, part, data))
    for (version, _), parts in sorted(found.items()):
        damage, data = Damage(), {part: content for _, part, content in parts}
        save = read_save(completed(data | {"version": version}), damage, beside=log)
        if not damage:
            yield save, [key for key, _, _ in parts]
