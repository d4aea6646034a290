"""The one way to put two logs together: for an import, a link, another tab or an upgrade.

It gives the same games in any order, and however often it is repeated. families.py has the rules.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count

from game.history.carried import Carried, each_once
from game.history.families import counted_once, covers, family_of, is_same_game, settled
from game.history.log import Log
from game.history.rows import Row


def merged(log: Log, rows: Iterable[Row], carried: Iterable[Carried] = ()) -> Log:
    """The log with those rows and totals. A game that it has already keeps its id and its page."""
    families: dict[object, tuple[list[Row], list[Row]]] = defaultdict(lambda: ([], []))
    ours = [row for page in log.pages for row in page.rows]
    for side, its_rows in enumerate((ours, rows)):
        for row in its_rows:
            families[family_of(row)][side].append(row)
    changed: dict[int, Row | None] = {}
    new: list[Row] = []
    for here, there in families.values():
        if len(here) + len(there) == 1 or (len(here) == 1 and here == there):
            new += [] if here else _alone(there)
            continue
        for branch in settled(here + there):
            if old := _replaced_by(branch, here):
                here.remove(old)
                changed[old.id] = _named(branch, old.id)
            else:
                new.append(branch)
        changed.update({row.id: None for row in here})
    log = log.with_rows(changed, _with_free_ids(new, {row.id for row in ours}))
    return replace(log, carried=each_once([*log.carried, *carried]))


def _alone(family: list[Row]) -> list[Row]:
    return counted_once(family) if family[0].spare else family


def _replaced_by(branch: Row, rows: list[Row]) -> Row | None:
    covered = [row for row in rows if is_same_game(branch, row) and covers(branch, row)]
    return max(covered, key=lambda row: covers(row, branch), default=None)


def _with_free_ids(rows: list[Row], taken: set[int]) -> Iterator[Row]:
    """Two branches of a game were begun at the same time, so one of them needs another id."""
    wanted = taken | {row.begun for row in rows}
    free = (id for id in count(1) if id not in wanted)
    for row in rows:
        id = next(free) if row.begun and row.begun in taken else row.begun
        taken.add(id)
        yield _named(row, id)


def _named(row: Row, id: int) -> Row:
    first_id = 0 if id == row.begun else row.begun
    is_unchanged = (id, first_id) == (row.id, row.first_id)
    return row if is_unchanged else row._replace(id=id, first_id=first_id)
