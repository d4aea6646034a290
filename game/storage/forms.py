"""Stored text as JSON with a version, and the checks on each value that is taken from it."""

import json
import re
from contextlib import suppress
from datetime import date
from typing import Any, TypeVar

from engine import Cause, ReadError
from engine.errors import quoted
from engine.formats.json_text import parse_json
from game.history.rows import DAY

VERSION = 4
LARGEST_NUMBER = 10**12

Data = dict[str, Any]
_T = TypeVar("_T")


def encode(data: Data) -> str:
    return json.dumps({"version": VERSION, **data}, separators=(",", ":"))


def decode(stored: str) -> Data:
    try:
        data = parse_json(stored)
    except ReadError:
        raise ReadError(Cause.DAMAGED()) from None
    if count(data, "version") > VERSION:
        raise ReadError(Cause.NEWER_VERSION())
    assert isinstance(data, dict)
    return data


def field(data: object, name: str, kind: type[_T]) -> _T:
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise bad_value(value)
    return value


def count(data: object, name: str) -> int:
    value = field(data, name, int)
    if not 0 <= value < LARGEST_NUMBER:
        raise bad_value(value)
    return value


def count_or_none(data: Data, name: str) -> int | None:
    return None if data.get(name, 0) is None else count(data, name)


def choice(data: Data, name: str, choices: tuple[_T, ...]) -> _T:
    """Compared as JSON, where 1 is not true."""
    for each in choices:
        if json.dumps(each) == json.dumps(data.get(name)):
            return each
    raise bad_value(data.get(name))


def day(value: object) -> date:
    with suppress(ValueError):
        if re.fullmatch(DAY.pattern, str(value)):
            return date.fromisoformat(str(value))
    raise bad_value(value)


def bad_value(value: object) -> ReadError:
    """The field is not named, since its name is in English and means nothing to a player."""
    return ReadError(Cause.DAMAGED() if value is None else Cause.BAD_VALUE(text=quoted(value)))
