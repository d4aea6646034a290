"""Everything that a player has, as one file."""

import json
from dataclasses import replace

from app.state import State
from app.storage import saves
from app.storage.store import SET_ASIDE, Storage, key_to_set_aside
from engine.errors import ReadError

FORMAT = "klondike-export"
LARGEST_FILE = 2_000_000


def export(state: State, storage: Storage) -> str:
    """From the state and not the storage, so that it works when nothing can be saved."""
    parts = {part: saves.part_to_data(part, state) for part in saves.PARTS}
    data = {"format": FORMAT, "version": saves.VERSION, **parts}
    aside = {key: storage.get(key) for key in storage.names() if key.startswith(SET_ASIDE)}
    with_aside = json.dumps({**data, "unreadable": aside})
    return with_aside if len(with_aside) <= LARGEST_FILE else json.dumps(data)


def restore_set_aside(content: bytes, storage: Storage) -> None:
    """From a file that `imported` has accepted. What is set aside here already stays too."""
    aside = saves.decode(content).get("unreadable")
    here = {storage.get(key) for key in storage.names() if key.startswith(SET_ASIDE)}
    for key, stored in aside.items() if isinstance(aside, dict) else ():
        part = key.removeprefix(SET_ASIDE).partition(":")[0]
        if part in saves.PARTS and isinstance(stored, str) and stored not in here:
            storage.set(key_to_set_aside(part, storage), stored)


def imported(content: bytes, state: State) -> State:
    """The state with every saved part replaced. Nothing is taken unless all of it is sound."""
    if len(content) > LARGEST_FILE:
        raise ReadError(f"it is too large: an export is {LARGEST_FILE // 10**6} MB at most")
    if FORMAT not in content.replace(b"\0", b"").decode("ascii", "ignore"):
        raise ReadError("it is not a file exported from this game")
    data = saves.decode(content)
    state = replace(state, previous=None)
    for part in saves.PARTS:
        if part not in data:
            raise ReadError(f'"{part}" is missing')
        if part != "previous" or data[part] is not None:
            try:
                state = saves.with_part(part, data[part], state)
            except ReadError as error:
                raise ReadError(f'in "{part}", {error}') from error
    return state
