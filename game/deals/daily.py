"""The daily deal: a frozen table of proved deal numbers, indexed by the local date."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta
from enum import StrEnum, auto
from functools import cache, lru_cache
from pkgutil import get_data

from engine import Deal, Kind, Rules
from engine.position import DRAW_MODES

FIRST_DAY = date(2026, 1, 1)
BRONZE_DAYS, SILVER_DAYS = 7, 15
_ONE_DAY = timedelta(days=1)


class Medal(StrEnum):
    BRONZE = auto()
    SILVER = auto()
    GOLD = auto()


@cache
def numbers(draw: int) -> list[str]:
    words = (get_data("game.deals", "daily.txt") or b"").decode().split()
    return words[DRAW_MODES.index(draw) :: len(DRAW_MODES)]


@lru_cache(maxsize=4)
def deal_of(day: date, draw: int) -> Deal:
    table = numbers(draw)
    number = table[(day - FIRST_DAY).days % len(table)]
    return replace(Deal.named(number, Rules(draw), Kind.DAILY), day=day)


@lru_cache(maxsize=1)  # It is asked after every command.
def recognised(deal: Deal, today: date) -> Deal:
    """The daily deal that has these cards and rules, if its day has come anywhere on Earth."""
    draw, latest = deal.rules.draw, today + _ONE_DAY
    if deal.kind is not Kind.SHARED or deal.rules != Rules(draw):
        return deal
    table = numbers(draw)
    days = [today, latest, today - _ONE_DAY]  # A deck or a code is compared only with these.
    if deal.name in table:
        days_ago = ((latest - FIRST_DAY).days - table.index(deal.name)) % len(table)
        days = [latest - _ONE_DAY * days_ago]
    dailies = (deal_of(day, draw) for day in days if day >= FIRST_DAY)
    return next((daily for daily in dailies if daily.start == deal.start), deal)


@lru_cache(maxsize=1)  # It is on the table, and may be years long.
def streak(days_won: frozenset[date], today: date) -> int:
    """Days won in a row. It is not broken while today's deal can still be won."""
    day = today if today in days_won else today - _ONE_DAY
    length = 0
    while day in days_won:
        length, day = length + 1, day - _ONE_DAY
    return length


def days_won_in(month: date, days_won: Collection[date]) -> int:
    return sum([day in days_won for day in days_of(month)])


def medal_of(month: date, days: int) -> Medal | None:
    """The medal that a month earns with so many days won."""
    needed = {Medal.GOLD: len(days_of(month)), Medal.SILVER: SILVER_DAYS, Medal.BRONZE: BRONZE_DAYS}
    return next((medal for medal, least in needed.items() if days >= least), None)


def medals(days_won: Collection[date]) -> dict[date, Medal]:
    """The medals earned, in order, each under the first day of its month."""
    won = Counter(day.replace(day=1) for day in sorted(days_won))
    return {month: medal for month, days in won.items() if (medal := medal_of(month, days))}


def month_after(month: date, steps: int) -> date:
    year, index = divmod(month.year * 12 + month.month - 1 + steps, 12)
    return date(year, index + 1, 1)


def days_of(month: date) -> list[date]:
    first = month.replace(day=1)
    return [first + _ONE_DAY * n for n in range((month_after(first, 1) - first).days)]
