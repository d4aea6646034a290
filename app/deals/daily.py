"""The daily deal: a frozen table of proved deal numbers, indexed by the local date."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from pkgutil import get_data

from engine.deals import Deal, Kind
from engine.position import DRAW_MODES

FIRST_DAY = date(2026, 1, 1)
_ONE_DAY = timedelta(days=1)


@cache
def numbers(draw: int) -> list[str]:
    rows = (get_data("app.deals", "daily.txt") or b"").decode().splitlines()
    return [row.split()[DRAW_MODES.index(draw)] for row in rows]


def deal_of(day: date, draw: int) -> Deal:
    table = numbers(draw)
    number = table[(day - FIRST_DAY).days % len(table)]
    return replace(Deal.named(number, draw, Kind.DAILY), day=day.isoformat())


def streak(days_won: Collection[str], today: date) -> int:
    """Days won in a row. It is not broken while today's deal can still be won."""
    day = today if today.isoformat() in days_won else today - _ONE_DAY
    length = 0
    while day.isoformat() in days_won:
        length, day = length + 1, day - _ONE_DAY
    return length


def month_after(month: date, steps: int) -> date:
    year, index = divmod(month.year * 12 + month.month - 1 + steps, 12)
    return date(year, index + 1, 1)


def days_of(month: date) -> list[date]:
    first = month.replace(day=1)
    return [first + _ONE_DAY * n for n in range((month_after(first, 1) - first).days)]
