"""Counts that climb through five tiers. No reset or deletion takes anything from one."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from game.deals import daily
from game.deals.daily import Medal, Tier
from game.history.carried import shares
from game.history.families import family_of
from game.history.log import Log
from game.history.rows import WINS, Outcome, Row
from solver.grading import Grade

QUICK_SECONDS, LEAST_DECISIONS = 180, 5


class Achievement(StrEnum):
    WINS = auto()
    DAYS_IN_A_ROW = auto()
    CHALLENGES = auto()
    GOLD_MEDALS = auto()
    NO_HELP = auto()
    QUICK = auto()
    HARD = auto()
    EXPERT = auto()
    DRAW_3 = auto()
    FLAWLESS = auto()
    BORROWED = auto()
    VEGAS = auto()


_COMMON, _RARE = (1, 25, 100, 400, 1000), (1, 10, 40, 150, 400)
TIERS = dict.fromkeys(Achievement, _RARE) | {
    Achievement.WINS: (1, 25, 100, 500, 2500),
    Achievement.DAYS_IN_A_ROW: (7, 30, 100, 365, 730),
    Achievement.GOLD_MEDALS: (1, 3, 6, 12, 24),
    Achievement.NO_HELP: _COMMON,
    Achievement.QUICK: _COMMON,
    Achievement.HARD: _COMMON,
    Achievement.DRAW_3: _COMMON,
}
# Carried totals hold the wins from before the log, so some tests take only Outcome.WON.
_BY_ONE_WIN: dict[Achievement, Callable[[Row], object]] = {
    Achievement.WINS: lambda row: row.outcome is Outcome.WON,
    Achievement.NO_HELP: lambda row: row.unaided,
    Achievement.QUICK: lambda row: row.outcome is Outcome.WON and row.seconds < QUICK_SECONDS,
    Achievement.HARD: lambda row: row.grade in (Grade.HARD, Grade.EXPERT),
    Achievement.EXPERT: lambda row: row.grade == Grade.EXPERT,
    Achievement.DRAW_3: lambda row: row.outcome is Outcome.WON and row.rules.draw == 3,
    Achievement.FLAWLESS: lambda row: (
        row.decisions and row.decisions.good == row.decisions.real >= LEAST_DECISIONS
    ),
    Achievement.BORROWED: lambda row: row.borrowed,
    Achievement.VEGAS: lambda row: row.rules.pays_by_the_card and row.rules.is_usual,
}


class Climb(NamedTuple):
    achievement: Achievement
    so_far: int

    @property
    def stars(self) -> int:
        """The tiers that have been reached."""
        return sum(self.so_far >= tier for tier in TIERS[self.achievement])

    @property
    def goal(self) -> int | None:
        return next((tier for tier in TIERS[self.achievement] if tier > self.so_far), None)


def achievements(log: Log, without: int | None = None) -> list[Climb]:
    """`without` is the id of a game to leave out."""
    wins = [row for row in log.rows() if row.outcome in WINS and row.id != without]
    families = list(zip(wins, map(family_of, wins), strict=True))
    unseen = [(row, family) for row, family in families if not row.rules.is_open]
    counts = {  # A win at an open table is a win, but no feat.
        each: len({f for row, f in (families if each is Achievement.WINS else unseen) if test(row)})
        for each, test in _BY_ONE_WIN.items()
    }
    for each in shares(log.carried):
        counts[Achievement.WINS] += each.draw1.wins + each.draw3.wins
        counts[Achievement.NO_HELP] += each.draw1.unaided_wins + each.draw3.unaided_wins
        counts[Achievement.DRAW_3] += each.draw3.wins
    counts |= _of_days(log, wins)
    return [Climb(each, counts[each]) for each in Achievement]


def _of_days(log: Log, wins: list[Row]) -> dict[Achievement, int]:
    earlier = {day for each in log.carried for day in each.draw1.days_won + each.draw3.days_won}
    won = [(row.day, daily.tier_of(row.day, row.rules.draw, row.name)) for row in wins if row.day]
    days = frozenset(earlier | {day for day, _ in won})
    return {
        Achievement.DAYS_IN_A_ROW: daily.longest_streak(days),
        Achievement.CHALLENGES: len(earlier | {day for day, tier in won if tier is Tier.CHALLENGE}),
        Achievement.GOLD_MEDALS: [*daily.medals(days).values()].count(Medal.GOLD),
    }


@lru_cache(maxsize=1)  # It reads the whole log, and is asked for at every drawing.
def brought_by(log: Log, id: int) -> list[Climb]:
    """The achievements that one win has taken up a tier."""
    pairs = zip(achievements(log), achievements(log, without=id), strict=True)
    return [now for now, before in pairs if now.stars > before.stars]
