"""The one way to parse JSON that comes from outside.

CPython raises an error on deep nesting, but Pyodide dies of it. So the depth is checked first.
"""

import json
import re
from itertools import accumulate

from engine.causes import Cause
from engine.errors import ReadError, quoted
from engine.formats.text_lines import LONGEST_RECORD, FatalReadError, Lines

DEEPEST_NESTING = 8
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++')


def parse_json(text: str, first_line: int = 1) -> object:
    """Keys are given in lower case."""
    _depth_after(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise ReadError(Cause.JSON_BROKEN(line=line, column=error.colno)) from None
    except ReadError:
        raise
    except ValueError:
        raise ReadError(Cause.JSON_NUMBER()) from None


def take_json(lines: Lines) -> list[object]:
    """The records in one value, which may run over many lines. A list of cards is one deck."""
    first = line = lines.take()
    text, depth = "", 0
    while True:
        text += "\n" * (line.number - first.number - text.count("\n")) + line.text
        depth = _depth_after(line.text, depth)
        if len(text) > LONGEST_RECORD:
            raise FatalReadError(Cause.JSON_TOO_LONG(most=LONGEST_RECORD))
        following = lines.peek() if depth > 0 else None
        # In a file of one object a line, a cut line must not swallow the next.
        if not following or (line is first and text[0] == following.text[0] == "{"):
            break
        line = lines.take()
    if not isinstance(value := parse_json(text, first.number), list):
        return [value]
    return [{"deck": value}] if value and isinstance(value[0], str) else value


def _depth_after(text: str, depth: int = 0) -> int:
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    for reached in accumulate(steps, initial=depth):
        if reached > DEEPEST_NESTING:
            raise FatalReadError(Cause.JSON_TOO_DEEP(most=DEEPEST_NESTING))
    return reached


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = {}
    for written, value in pairs:
        if (key := written.strip().lower()) in data:
            raise ReadError(Cause.GIVEN_TWICE(text=quoted(key)))
        data[key] = value
    return data
