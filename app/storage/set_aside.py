"""Saved text that could not be read. It is kept, untouched, and travels with an export."""

from itertools import count

from app.storage.journal import Storage

SET_ASIDE = "unreadable:"


def key_to_set_aside(key: str, storage: Storage) -> str:
    keys = (f"{SET_ASIDE}{key.partition(':')[0]}:{number}" for number in count(1))
    return next(free for free in keys if storage.get(free) is None)


def texts_set_aside(storage: Storage) -> dict[str, str | None]:
    return {key: storage.get(key) for key in storage.names() if key.startswith(SET_ASIDE)}


def restore_set_aside(aside: object, storage: Storage) -> None:
    """From an export. What is set aside here already stays too."""
    here = set(texts_set_aside(storage).values())
    for name, stored in aside.items() if isinstance(aside, dict) else ():
        if name.startswith(SET_ASIDE) and isinstance(stored, str) and stored not in here:
            storage.set(key_to_set_aside(name.removeprefix(SET_ASIDE), storage), stored)
