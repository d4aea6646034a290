"""The steps of a player's way, counted from the log. No reset or deletion takes one away."""

from collections.abc import Callable
from datetime import timedelta
from enum import Enum, auto
from functools import lru_cache

from game.history.carried import shares
from game.history.log import Log
from game.history.rows import WINS, Outcome, Row
from solver.grading import Grade

QUICK_SECONDS, LEAST_DECISIONS, DAYS_IN_A_ROW = 180, 5, 7


class Achievement(Enum):
    FIRST_WIN = auto()
    NO_HELP = auto()
    HARD = auto()
    DRAW_3 = auto()
    BORROWED = auto()
    WINS_25 = auto()
    QUICK = auto()
    FLAWLESS = auto()
    DAILY_WEEK = auto()
    VEGAS = auto()
    EXPERT = auto()
    WINS_100 = auto()


_BY_ONE_WIN: dict[Achievement, Callable[[Row], object]] = {
    Achievement.NO_HELP: lambda row: row.unaided,
    Achievement.HARD: lambda row: row.grade in (Grade.HARD, Grade.EXPERT),
    Achievement.DRAW_3: lambda row: row.rules.draw == 3,
    Achievement.BORROWED: lambda row: row.borrowed,
    Achievement.QUICK: lambda row: row.outcome is Outcome.WON and row.seconds < QUICK_SECONDS,
    Achievement.FLAWLESS: lambda row: (
        row.decisions and row.decisions.good == row.decisions.real >= LEAST_DECISIONS
    ),
    Achievement.VEGAS: lambda row: row.rules.pays_by_the_card,
    Achievement.EXPERT: lambda row: row.grade == Grade.EXPERT,
}
_BY_COUNT = {Achievement.FIRST_WIN: 1, Achievement.WINS_25: 25, Achievement.WINS_100: 100}


def achievements(log: Log, without: int | None = None) -> set[Achievement]:
    """`without` is the id of a game to leave out."""
    wins = [row for row in log.rows() if row.outcome in WINS and row.id != without]
    carried = shares(log.carried)
    count = sum([row.outcome is Outcome.WON and not row.spare for row in wins])
    count += sum(each.draw1.wins + each.draw3.wins for each in carried)
    earlier_days = (each.draw1.days_won + each.draw3.days_won for each in log.carried)
    days = {row.day for row in wins if row.day}.union(*earlier_days)
    week = [timedelta(days=later) for later in range(DAYS_IN_A_ROW)]
    holds = {
        **{each: any(map(test, wins)) for each, test in _BY_ONE_WIN.items()},
        **{each: count >= least for each, least in _BY_COUNT.items()},
        Achievement.DAILY_WEEK: any(all(day + later in days for later in week) for day in days),
    }
    holds[Achievement.DRAW_3] |= any(each.draw3.wins for each in carried)
    holds[Achievement.NO_HELP] |= any(e.draw1.unaided_wins + e.draw3.unaided_wins for e in carried)
    return set(filter(holds.get, holds))


@lru_cache(maxsize=1)  # It reads the whole log, and is asked for at every drawing.
def brought_by(log: Log, id: int) -> list[Achievement]:
    new = achievements(log) - achievements(log, without=id)
    return [each for each in Achievement if each in new]
