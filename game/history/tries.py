"""Each try at a puzzle, as a line of text. Lines are only ever added, so a merge is a union."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from game.history.pages import Text

LINES_A_SHEET = 500
# A later release may add words, and results that this one takes for a miss.
TRY_LINE = re.compile(r"\d{1,15} [0-9:]{1,30} [a-z] \d{1,4}(?: [!-~]+)*", re.ASCII)


class TryResult(StrEnum):
    CLEAN = "c"  # Solved, with no hint and no miss on the way.
    SOLVED = "s"
    HINTED = "h"
    MISSED = "m"
    SKIPPED = "k"


SOLVED = (TryResult.CLEAN, TryResult.SOLVED)


class Try(NamedTuple):
    when: int  # In milliseconds since 1970.
    puzzle: str  # Its number, or the `OwnPuzzle.name` of one of the player's own.
    result: str
    rating: int  # The puzzle's, or 0 if this try is not rated.
    occasion: str = ""  # The day or the run that it was part of.

    def __str__(self) -> str:
        return " ".join(map(str, self)).rstrip()


class Sheet(Text):
    @staticmethod
    def of(lines: Iterable[str]) -> "Sheet":
        return Sheet("\n".join(lines))

    @cached_property
    def tries(self) -> list[Try]:
        words = map(str.split, self.lines)
        return [Try(int(each[0]), each[1], each[2], int(each[3]), *each[4:5]) for each in words]


def is_sound(line: object) -> bool:
    return isinstance(line, str) and TRY_LINE.fullmatch(line) is not None


def lines_of(sheets: Iterable[Sheet]) -> list[str]:
    return [line for sheet in sheets for line in sheet.lines]


def with_lines(sheets: tuple[Sheet, ...], lines: Iterable[str]) -> tuple[Sheet, ...]:
    """The sheets with any of these lines that are new at their end. No line ever moves."""
    here = set(lines_of(sheets))
    if not (new := [line for line in dict.fromkeys(lines) if line not in here]):
        return sheets
    last = lines_of(sheets[-1:]) + new
    starts = range(0, len(last), LINES_A_SHEET)
    return *sheets[:-1], *(Sheet.of(last[n : n + LINES_A_SHEET]) for n in starts)
