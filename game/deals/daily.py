"""The two daily deals: frozen tables of proved deal numbers, indexed by the local date."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta
from enum import StrEnum, auto
from functools import cache, lru_cache
from pkgutil import get_data

from engine import Deal, Kind, Rules
from engine.position import DRAW_MODES
from solver.grading import Grade

FIRST_DAY = date(2026, 1, 1)
BRONZE_DAYS, SILVER_DAYS = 7, 15
_ONE_DAY = timedelta(days=1)


class Medal(StrEnum):
    BRONZE = auto()
    SILVER = auto()
    GOLD = auto()


class Tier(StrEnum):
    """Which of a day's two deals."""

    EASY = auto()
    CHALLENGE = auto()

    @property
    def file(self) -> str:
        return "daily-easy.txt" if self is Tier.EASY else "daily.txt"


@cache
def numbers(tier: Tier, draw: int) -> list[str]:
    words = (get_data("game.deals", tier.file) or b"").decode().split()
    return words[DRAW_MODES.index(draw) :: len(DRAW_MODES)]


def number_of(day: date, draw: int, tier: Tier) -> str:
    table = numbers(tier, draw)
    return table[(day - FIRST_DAY).days % len(table)]


def tier_of(day: date, draw: int, name: str) -> Tier:
    return Tier.EASY if name == number_of(day, draw, Tier.EASY) else Tier.CHALLENGE


@lru_cache(maxsize=8)  # As many as `recognised` looks at.
def deal_of(day: date, draw: int, tier: Tier) -> Deal:
    deal = Deal.named(number_of(day, draw, tier), Rules(draw), Kind.DAILY)
    return replace(deal, day=day, grade=Grade.EASY.value if tier is Tier.EASY else None)


@lru_cache(maxsize=1)  # It is asked after every command.
def recognised(deal: Deal, today: date) -> Deal:
    """The daily deal that has these cards and rules, if its day has come anywhere on Earth."""
    draw, latest = deal.rules.draw, today + _ONE_DAY
    if deal.kind is not Kind.SHARED or not deal.rules.is_standard:
        return deal
    for tier in Tier:
        table = numbers(tier, draw)
        days = [today, latest, today - _ONE_DAY]  # A deck or a code is compared only with these.
        if deal.name in table:
            days_ago = ((latest - FIRST_DAY).days - table.index(deal.name)) % len(table)
            days = [latest - _ONE_DAY * days_ago]
        for daily in (deal_of(day, draw, tier) for day in days if day >= FIRST_DAY):
            if daily.start == deal.start:
                return daily
    return deal


@lru_cache(maxsize=1)  # It is on the table, and may be years long.
def streak(days_won: frozenset[date], today: date) -> int:
    """Days won in a row. It is not broken while today's deal can still be won."""
    day = today if today in days_won else today - _ONE_DAY
    length = 0
    while day in days_won:
        length, day = length + 1, day - _ONE_DAY
    return length


def longest_streak(days_won: frozenset[date]) -> int:
    lengths: dict[date, int] = {}
    for day in sorted(days_won):
        lengths[day] = lengths.get(day - _ONE_DAY, 0) + 1
    return max(lengths.values(), default=0)


def days_won_in(month: date, days_won: Collection[date]) -> int:
    return sum([day in days_won for day in days_of(month)])


def days_for_medals(month: date) -> dict[Medal, int]:
    return {Medal.GOLD: len(days_of(month)), Medal.SILVER: SILVER_DAYS, Medal.BRONZE: BRONZE_DAYS}


def medal_of(month: date, days: int) -> Medal | None:
    """The medal that a month earns with so many days won."""
    return next((medal for medal, least in days_for_medals(month).items() if days >= least), None)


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


def is_a_challenge(day: date | None, draw: int, name: str) -> bool:
    return day is not None and tier_of(day, draw, name) is Tier.CHALLENGE
