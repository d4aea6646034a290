"""The limits on a file that is imported. Each is checked before the work that it bounds.

All lie far beyond what a browser can store, which is about 5 million characters for a site.
"""

from collections import Counter

from engine import Cause, ReadError
from game.history.families import family_of, key_of
from game.history.play_text import MOST_MOVES
from game.history.rows import Row
from game.storage.forms import Data

LONGEST_EXPORT = 12_000_000  # Characters.
_MOST_PARTS = 100_000  # Lists, objects and their fields.
_MOST_ITEMS = 250_000  # In a list, such as the games or the tries.
_MOST_SET_ASIDE = 200
_MOST_BRANCHES, _MOST_IN_A_FAMILY = 50, 1000


def check_text(text: str) -> None:
    if len(text) > LONGEST_EXPORT:
        raise ReadError(Cause.EXPORT_TOO_LARGE(megabytes=LONGEST_EXPORT // 10**6))
    _check(sum(map(text.count, ("[", "{", '":'))), _MOST_PARTS, Cause.TOO_MANY_ITEMS)


def check_data(data: Data) -> None:
    for name, value in data.items():
        if name != "unreadable":
            _check_value(value)
        elif isinstance(value, dict):  # Its texts are kept as they are, and never replayed.
            _check(len(value), _MOST_SET_ASIDE, Cause.TOO_MANY_ITEMS)


def check_rows(rows: list[Row]) -> None:
    for key, most in ((key_of, _MOST_BRANCHES), (family_of, _MOST_IN_A_FAMILY)):
        _check(max(Counter(map(key, rows)).values(), default=0), most, Cause.TOO_MANY_BRANCHES)


def _check_value(value: object) -> None:
    if isinstance(value, dict):
        check_data(value)
    elif isinstance(value, list):
        _check(len(value), _MOST_ITEMS, Cause.TOO_MANY_ITEMS)
        for each in value:
            _check_value(each)
    elif isinstance(value, str):  # A play is three figures and then its moves, with spaces between.
        _check(value.count(" ") - 2, MOST_MOVES, Cause.TOO_MANY_MOVES)


def _check(count: int, most: int, cause: Cause) -> None:
    if count > most:
        raise ReadError(cause(most=most))
