"""The daily deal: a frozen table of proved deal numbers, indexed by the local date."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta
from functools import cache, lru_cache
from pkgutil import get_data

from app.play import games, your_games
from app.state import State, Step
from engine.deals import Deal, Kind
from engine.position import DRAW_MODES
from engine.rules import Rules

FIRST_DAY = date(2026, 1, 1)
_ONE_DAY = timedelta(days=1)


@cache
def numbers(draw: int) -> list[str]:
    rows = (get_data("app.deals", "daily.txt") or b"").decode().splitlines()
    return [row.split()[DRAW_MODES.index(draw)] for row in rows]


def deal_of(day: date, draw: int) -> Deal:
    table = numbers(draw)
    number = table[(day - FIRST_DAY).days % len(table)]
    return replace(Deal.named(number, Rules(draw), Kind.DAILY), day=day)


@lru_cache(maxsize=1)  # It is on the table, and may be years long.
def streak(days_won: frozenset[str], today: date) -> int:
    """Days won in a row. It is not broken while today's deal can still be won."""
    day = today if today.isoformat() in days_won else today - _ONE_DAY
    length = 0
    while day.isoformat() in days_won:
        length, day = length + 1, day - _ONE_DAY
    return length


def days_won_in(month: date, days_won: Collection[str]) -> int:
    return sum([day.isoformat() in days_won for day in days_of(month)])


def full_months(days_won: Collection[str]) -> list[date]:
    """Each earns a badge."""
    firsts = sorted(date.fromisoformat(day) for day in days_won if day.endswith("-01"))
    return [month for month in firsts if days_won_in(month, days_won) == len(days_of(month))]


def likely_draw(state: State) -> int:
    """That of today's deal if it is in progress, so that it goes on. Otherwise the usual one."""
    game = state.own.game
    usual = game.deal.rules.draw if game.deal.day and not game.won else state.settings.draw
    draws = sorted(DRAW_MODES, key=lambda draw: draw != usual)
    begun = (d for d in draws if games.unfinished_daily(state, deal_of(state.today, d)))
    return next(begun, draws[0])


def play_today(state: State) -> Step:
    return your_games.play_daily(state, deal_of(state.today, likely_draw(state)))


def play_today_as_chosen(state: State) -> Step:
    return your_games.play_daily(state, deal_of(state.today, state.settings.draw))


def recognise(state: State) -> Step:
    """A daily deal that comes with a friend's result is the daily deal here too."""
    game, deal = state.game, state.game.deal
    is_new = deal.kind is Kind.SHARED and not (game.entries or game.id or deal.rules.has_pass_limit)
    if is_new and state.to_beat and deal.name in (table := numbers(deal.rules.draw)):
        day = FIRST_DAY + _ONE_DAY * table.index(deal.name)
        if day <= state.today:
            return Step(replace(state, game=replace(game, deal=deal_of(day, deal.rules.draw))))
    return Step(state)


def month_after(month: date, steps: int) -> date:
    year, index = divmod(month.year * 12 + month.month - 1 + steps, 12)
    return date(year, index + 1, 1)


def days_of(month: date) -> list[date]:
    first = month.replace(day=1)
    return [first + _ONE_DAY * n for n in range((month_after(first, 1) - first).days)]
