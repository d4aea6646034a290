"""Everything that a player has, as one file."""

import json
from dataclasses import replace

from app.state import State, Step
from app.state.events import Happened
from app.state.notices import News
from app.storage.forms import VERSION, decode, field
from app.storage.parts import KEYS, PARTS
from app.storage.store import SET_ASIDE, Storage, key_to_set_aside
from engine.causes import Cause
from engine.errors import ReadError, quoted

FORMAT = "klondike-export"
LONGEST_EXPORT = 2_000_000


def write_export(state: State, storage: Storage) -> str:
    """From the state and not the storage, so that it works when nothing can be saved."""
    data = {"format": FORMAT, "version": VERSION, **{part.key: part.write(state) for part in PARTS}}
    with_aside = json.dumps({**data, "unreadable": _set_aside(storage)})
    return with_aside if len(with_aside) <= LONGEST_EXPORT else json.dumps(data)


def read_export(text: str, state: State) -> State:
    """The state with the file's parts in place of its own. All of the file must be sound."""
    if len(text) > LONGEST_EXPORT:
        raise ReadError(Cause.EXPORT_TOO_LARGE(megabytes=LONGEST_EXPORT // 10**6))
    if FORMAT not in text:
        raise ReadError(Cause.NOT_AN_EXPORT())
    data = decode(text)
    state = replace(state, previous=None)
    for part in PARTS:
        if part.key not in data and not part.in_every_export:
            continue
        if data.get(part.key, "") is None and part.write(state) is None:
            continue  # It had nothing to store.
        stored = field(data, part.key, dict)
        try:
            state = part.read(state, stored)
        except ReadError as error:
            raise ReadError(*error.args, Cause.PART_DAMAGED(name=quoted(part.key))) from None
    return state


def take_import(state: State, text: str) -> Step:
    """Of a file that `read_export` has accepted."""
    return Step(
        replace(read_export(text, state), dialogs=(), notice=News.IMPORTED), Happened.RESUMED
    )


def restore_set_aside(text: str, storage: Storage) -> None:
    """From a file that `read_export` has accepted. What is set aside here already stays too."""
    aside = decode(text).get("unreadable")
    here = set(_set_aside(storage).values())
    for name, stored in aside.items() if isinstance(aside, dict) else ():
        key = name.removeprefix(SET_ASIDE).partition(":")[0]
        if key in KEYS and isinstance(stored, str) and stored not in here:
            storage.set(key_to_set_aside(key, storage), stored)


def _set_aside(storage: Storage) -> dict[str, str | None]:
    return {key: storage.get(key) for key in storage.names() if key.startswith(SET_ASIDE)}
