"""Finds what an earlier release has left in the storage, and gathers it into whole saves."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from zlib import crc32

from engine import Cause, ReadError
from game.storage.damage import GAMES, Damage, Flaw
from game.storage.forms import VERSION, Data, decode
from game.storage.journal import Storage
from game.storage.upgrades.version3 import NO_TOTALS, Row3

EARLIER_PARTS = ("previous", "records")  # Of versions 1 and 2.
_PAGE = re.compile(r"log:(\d{1,8}):(\w*)", re.ASCII)  # Of version 3: its place and its checksum.
_NO_MODE = NO_TOTALS | {"recent": [], "streak_before_recent": 0}

Texts = Mapping[str, str | None]


def version_of(text: str | None) -> int | None:
    with suppress(ReadError):
        return int(decode(text or "")["version"])
    return None


def is_earlier(text: str) -> bool:
    return version_of(text) in range(VERSION)


def earlier_keys(storage: Storage) -> list[str]:
    return [*EARLIER_PARTS, *filter(_PAGE.fullmatch, storage.names())]


def earlier_saves(texts: Texts, damage: Damage) -> Iterator[tuple[Data, list[str]]]:
    """The saves to upgrade, with their keys. Version 1 or 2, run since 3, leaves a second."""
    second: Data = {}  # Versions 1 and 2 rewrote only what changed, so their parts may be mixed.
    third: Data = {}
    pages = [key for key in texts if _PAGE.fullmatch(key) and texts[key] is not None]
    for key, text in texts.items():
        if text is not None and key not in pages and (key in EARLIER_PARTS or is_earlier(text)):
            with damage.noted(key):
                data = decode(text)
                (third if data["version"] == 3 and key not in EARLIER_PARTS else second)[key] = data
    if second:
        yield completed(second | {"version": 1}), list(second)
    if third or pages:
        index = third.get("history", {})
        lines = _lines(index.get("pages"), {key: texts[key] or "" for key in pages}, damage)
        yield third | {"version": 3, "history": index | {"games": lines}}, [*third, *pages]


def completed(save: Data) -> Data:
    """Some parts from a storage, with empty ones for any that a save of their version must have."""
    if save["version"] < 3:
        return {"records": {"points": 0, "draw1": _NO_MODE, "draw3": _NO_MODE}} | save
    return save | {"history": save["history"] | {"games": []}} if "history" in save else save


def _lines(named: object, pages: dict[str, str], damage: Damage) -> list[str]:
    """A save that was cut off left two pages for a place. The index names one, or else the fuller
    has all that the other has."""
    names = named if isinstance(named, list) else []
    places: dict[int, list[str]] = {place: [] for place in range(len(names))}
    for key in sorted(pages):
        places.setdefault(int(key.split(":")[1]), []).append(key)
    lines = []
    for _, keys in sorted(places.items()):
        if not keys:
            damage.append(Flaw(GAMES, ReadError(Cause.GAMES_MISSING())))
            continue
        key = max(keys, key=lambda k: (k in names, pages[k].count("\n"), pages[k].count(",W,")))
        text = pages[key]
        if key.endswith(f":{crc32(text.encode(errors='replace')):08x}"):
            lines += text.split("\n")[1:]
        else:
            damage.append(Flaw(GAMES, ReadError(Cause.DAMAGED()), text))
            lines += filter(Row3.parse, text.split("\n"))
    return lines
