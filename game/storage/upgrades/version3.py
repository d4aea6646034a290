"""From rows of 15 columns to rows of named fields, and from one log to logs that can be merged.

Version 3 counted resets, and noted the Vegas total at its last one. Neither means anything on
another device, so each row now says for itself how it counts.
"""

import re
from itertools import accumulate
from typing import Any, NamedTuple
from zlib import crc32

from game.storage.damage import Damage
from game.storage.forms import Data, bad_value, count, field
from game.storage.history import totals_from_data

NO_TOTALS: Data = {
    **dict.fromkeys(("played", "wins", "unaided_wins", "streak", "best_streak"), 0),
    **dict.fromkeys(("best_score", "best_seconds", "fewest_moves")),
    "days_won": [],
}
_MODES = {"1": "draw1", "3": "draw3"}
_RULES = {"1": "1", "3": "3", "1v": "1/1/vegas", "3v": "3/3/vegas"}
_BORROWING = re.compile(r">\d(?:[+-]\d+)?~")  # The only card move that costs.
_COACH_SWITCHES = ("never_peek", "light")
_COACHING: dict[tuple[bool, ...], str] = {
    (True, False): "fair",
    (True, True): "chance",
    (False, False): "hints",
    (False, True): "light",
}
_UNDATED = 100  # The games of version 2 were numbered from 1, and there were at most 62.
_MOST_IDS = 9_999_999  # Of carried totals. A hundred times that is still no date.
# The rest is checked when the new row is read.
_START = re.compile(
    r"\d{1,15},\w,[13]v?,\w,#(\w*,){2}[\d-]*,\d+,-?(\d{1,12},){3}\w*,[p*xc]*,\d*,", re.ASCII
)


class Row3(NamedTuple):
    id: int
    outcome: str
    rules: str
    kind: str
    name: str
    grade: str = ""
    day: str = ""
    seconds: str = "0"
    score: int = 0
    moves: str = "0"
    era: int = 0  # The statistics that count it, or 0. Each reset began an era.
    help: str = ""
    flags: str = ""  # Practice, starred, deleted, carried: p*xc.
    accuracy: str = ""
    play: str = ""

    @staticmethod
    def parse(line: object) -> "Row3 | None":
        if not (isinstance(line, str) and _START.match(line) and line.count(",") == 14):
            return None
        values: list[Any] = list(line.split(","))
        row = Row3(*values)
        return row._replace(id=int(row.id), score=int(row.score), era=int(row.era))

    def __str__(self) -> str:
        return ",".join(map(str, self))


class _Index(NamedTuple):
    era: int
    vegas_reset_at: int = 0
    carried: Data = {"points": 0, "draw1": NO_TOTALS, "draw3": NO_TOTALS}  # noqa: RUF012
    previous: object = 0
    recent: tuple[object, ...] = ()


def checked_totals(mode: Data) -> Data:
    totals_from_data(mode | {"last_scores": []})
    return {name: mode[name] for name in NO_TOTALS}


def with_rules_in_full(challenge: Data) -> Data:
    """The first release of version 4 still named a challenge's rules as version 3 did."""
    return challenge | {"rules": _RULES.get(str(challenge.get("rules")), challenge.get("rules"))}


def upgraded(save: Data, damage: Damage) -> Data:
    lines: list[object] = []
    index = None
    if "history" in save:
        with damage.noted("history"):
            lines = field(save["history"], "games", list)
            index = _index(save["history"]) if save["history"].keys() != {"games"} else None
    parsed = list(map(Row3.parse, lines))
    rows = list(filter(None, parsed))
    index = index or _Index(era=max([1, *(row.era for row in rows)]))
    carried = _carried(index, rows)
    origin, offs = carried[0]["id"] if carried else 0, _written_off(rows, index.vegas_reset_at)

    def new_id(id: object) -> object:
        return origin * _UNDATED + id if type(id) is int and 0 < id < _UNDATED else id

    def new_line(line: object, row: Row3 | None) -> object:
        """One that cannot be read is passed on as it is, to be refused."""
        return _line(row, new_id(row.id), index.era, origin, offs.get(row.id)) if row else line

    history = {
        "previous": new_id(new_line(index.previous, Row3.parse(index.previous))),
        "recent": list(map(new_id, index.recent)),
        "carried": carried,
        "games": list(map(new_line, lines, parsed)),
    }
    if isinstance(game := save.get("game"), dict):
        line = game.get("row")
        save = save | {"game": game | {"row": new_line(line, Row3.parse(line))}}
    if isinstance(settings := save.get("settings"), dict):
        save = save | {"settings": _with_one_coach_setting(settings, damage)}
    return save | {"history": history}


def _with_one_coach_setting(settings: Data, damage: Damage) -> Data:
    rest = {name: value for name, value in settings.items() if name not in _COACH_SWITCHES}
    with damage.noted("settings"):
        switches = dict.fromkeys(_COACH_SWITCHES, False) | settings
        return rest | {"coach": _COACHING[tuple(field(switches, n, bool) for n in _COACH_SWITCHES)]}
    return rest


def _index(history: Data) -> _Index:
    carried, era = field(history, "carried", dict), count(history, "era")
    if not era:
        raise bad_value(era)
    modes = {mode: checked_totals(field(carried, mode, dict)) for mode in _MODES.values()}
    return _Index(
        era,
        field(history, "vegas_reset_at", int),
        {"points": count(carried, "points"), **modes},
        history.get("previous"),
        tuple(field(history, "recent", list)),
    )


def _carried(index: _Index, rows: list[Row3]) -> list[Data]:
    """Their id is made of what neither play nor a reset changes, so every copy has the same."""
    if index.carried == _Index(0).carried and not any("c" in row.flags for row in rows):
        return []
    undated = [row for row in rows if 0 < row.id < _UNDATED]
    lasting = [index.carried["points"], *(index.carried[m]["days_won"] for m in _MODES.values())]
    lasting += [(row.rules, row.name[1:] or row.score) for row in undated]
    carried = {"id": 1 + crc32(str(lasting).encode()) % _MOST_IDS, "reset": index.era > 1}
    scores = {
        mode: [r.score if r.outcome == "E" else 0 for r in undated if r.rules == draw and r.era]
        for draw, mode in _MODES.items()
    }
    modes = {mode: index.carried[mode] | {"last_scores": scores[mode]} for mode in scores}
    return [index.carried | carried | modes]


def _written_off(rows: list[Row3], total: int) -> dict[int, int]:
    """Finds the first games whose scores came to that total, or nearest to it, by id."""
    vegas = [row for row in rows if "v" in row.rules and "p" not in row.flags]
    if not (total and vegas):
        return {}
    sums = list(accumulate(row.score for row in vegas))
    last = min(range(len(sums)), key=lambda place: abs(total - sums[place]))
    offs = {row.id: row.score for row in vegas[: last + 1]}
    offs[vegas[last].id] += total - sums[last]  # A game may have been played on since.
    return offs


def _line(row: Row3, id: object, era: int, origin: int, written_off: int | None) -> str:
    flags = row.flags
    words = (
        f"i{id},o{row.outcome},r{_RULES[row.rules]},k{row.kind},n{row.name[1:]}",
        row.grade and f"g{row.grade}",
        row.day and f"d{row.day}",
        f"t{row.seconds},s{row.score},m{row.moves}",
        row.help and f"h{row.help}",
        "p" in flags and "e",
        row.accuracy and f"a{row.accuracy}",
        row.outcome in "WP" and _BORROWING.search(row.play) is not None and "B",
        row.era != era and row.outcome != "S" and "u",
        written_off is not None and f"w1:{written_off}",
        "c" in flags and row.era and f"c{origin}",
        "*" in flags and "y",
        "x" in flags and "x1",
        row.play and f"p{row.play}",
    )
    return ",".join([str(word) for word in words if word])
