"""Everything that a player has, as one file."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from app.history.pages import ROWS_A_PAGE, Page
from app.history.rows import checked_row
from app.state import State, Step
from app.state.events import Happened, Imported
from app.state.notices import News
from app.storage.forms import VERSION, Data, decode, field
from app.storage.history import possible
from app.storage.journal import Storage
from app.storage.migration import OLD_PARTS, migrated
from app.storage.parts import GAME, HISTORY, PARTS
from app.storage.set_aside import texts_set_aside
from engine.causes import Cause
from engine.errors import ReadError, quoted

FORMAT = "klondike-export"
# Browsers store about 5 million characters for a site, so this leaves room to spare.
LONGEST_EXPORT = 12_000_000


def write_export(state: State, storage: Storage) -> str:
    """From the state and not the storage, so that it works when nothing can be saved."""
    data = {"format": FORMAT, "version": VERSION, **{part.key: part.write(state) for part in PARTS}}
    history = data[HISTORY.key] = HISTORY.write(state)
    history["games"] = [line for page in history.pop("pages") for line in page.lines]
    with_aside = json.dumps({**data, "unreadable": texts_set_aside(storage)}, indent=1)
    return with_aside if len(with_aside) <= LONGEST_EXPORT else json.dumps(data, indent=1)


def decode_export(text: str) -> Data:
    if len(text) > LONGEST_EXPORT:
        raise ReadError(Cause.EXPORT_TOO_LARGE(megabytes=LONGEST_EXPORT // 10**6))
    if FORMAT not in text:
        raise ReadError(Cause.NOT_AN_EXPORT())
    return decode(text)


def read_export(data: Data, state: State) -> State:
    """The state with the file's parts in place of its own. All of the file must be sound."""
    is_old = data["version"] < VERSION
    for part in PARTS:
        is_expected = part.key in data or part.in_every_export
        if is_expected and not (is_old and part in (GAME, HISTORY)):
            stored = field(data, part.key, dict)
            with _in_part(part.key):
                state = part.read(state, _paged(stored) if part is HISTORY else stored)
    return migrated(state, **_old_parts(data)) if is_old else state


def take_import(state: State, data: Data) -> Step:
    """Of a file that `read_export` has accepted. The session takes it back if it is not saved."""
    imported = read_export(data, state)
    log = replace(imported.log, lineage=state.log.lineage + 1)
    imported = replace(imported.cleared(), activity=None, log=log, dialogs=(), notice=News.IMPORTED)
    return Step(imported, Imported(data.get("unreadable")), Happened.RESUMED)


def _old_parts(data: Data) -> Data:
    old = {}
    for key, read in OLD_PARTS.items():
        if not (key == "previous" and data.get(key, "") is None):
            stored = field(data, key, dict)
            with _in_part(key):
                old[key] = read(stored)
    possible(old["records"].carried)
    return old


def _paged(history: Data) -> Data:
    rows = list(map(checked_row, field(history, "games", list)))
    for id, times in Counter([row.id for row in rows if row.id]).most_common(1):
        if times > 1:
            raise ReadError(Cause.GIVEN_TWICE(text=quoted(id)))
    starts = range(0, len(rows), ROWS_A_PAGE)
    return history | {"pages": [Page.of(rows[start : start + ROWS_A_PAGE]) for start in starts]}


@contextmanager
def _in_part(key: str) -> Iterator[None]:
    try:
        yield
    except ReadError as error:
        raise ReadError(*error.args, Cause.PART_DAMAGED(name=quoted(key))) from None
