"""Every record, as a pure function of the log."""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple

from app.history.carried import Totals
from app.history.log import Log
from app.history.rows import Flag, Outcome, Row
from engine.game import Help
from engine.position import DRAW_MODES
from engine.rules import Rules

WINS = frozenset({Outcome.WON, Outcome.WON_EARLIER})  # Those that count.


class Bests(NamedTuple):
    score: int | None = None
    seconds: int | None = None
    moves: int | None = None

    def after(self, wins: list[Row]) -> "Bests":
        return Bests(
            _best(max, self.score, [row.score for row in wins]),
            _best(min, self.seconds, [row.seconds for row in wins]),
            _best(min, self.moves, [row.moves for row in wins]),
        )


class Tally(NamedTuple):
    wins: int
    played: int


class ModeRecord(NamedTuple):
    played: int
    wins: int
    unaided_wins: int
    streak: int
    best_streak: int
    bests: Bests
    unaided_bests: Bests
    by_grade: dict[str, Tally]  # Deals without a grade are under "".
    results: list[Row]  # The games that are won or not won, in the order begun.


class Daily(IntEnum):
    """How far a daily deal has got, at best."""

    UNPLAYED = 0
    IN_PROGRESS = 1
    WON = 2
    WON_UNAIDED = 3


def mode_record(log: Log, rules: Rules, on_table: int) -> ModeRecord:
    """`on_table` is the id of the game being played, which is not lost while it is the newest."""
    carried = log.carried.totals(rules.draw) if rules == Rules(rules.draw) else Totals()
    rows = [row for row in log.rows() if row.rules == rules and row.era == log.era]
    wins = [row for row in rows if row.outcome is Outcome.WON]
    unaided = [row for row in wins if not row.help]
    is_open = rows and rows[-1].id == on_table and rows[-1].outcome not in WINS
    results = rows[:-1] if is_open and Help.SHOW_ME not in rows[-1].help else rows
    streak, best_streak = carried.streak, carried.best_streak
    for row in results:
        streak = streak + 1 if row.outcome in WINS else 0
        if streak > best_streak:
            best_streak = streak
    played = carried.played + len([row for row in rows if Flag.CARRIED not in row.flags])
    scored = results if rules.pays_by_the_card else wins
    best_score = _best(max, carried.best_score, [row.score for row in scored])
    return ModeRecord(
        played=max(played, carried.wins + len(wins)),  # An earlier release could miss a game.
        wins=carried.wins + len(wins),
        unaided_wins=carried.unaided_wins + len(unaided),
        streak=streak,
        best_streak=best_streak,
        bests=Bests(best_score, carried.best_seconds, carried.fewest_moves).after(wins),
        unaided_bests=Bests().after(unaided),
        by_grade=_by_grade([row for row in rows if row.name]),
        results=results,
    )


def calendar(log: Log) -> dict[tuple[str, int], Daily]:
    """By day and draw mode. A reset does not touch it."""
    days = {(day, d): Daily.WON for d in DRAW_MODES for day in log.carried.totals(d).days_won}
    for row in log.rows():
        if row.day:
            key = row.day, row.rules.draw
            days[key] = max(days.get(key, Daily.UNPLAYED), _daily(row))
    return days


def _daily(row: Row) -> Daily:
    if row.outcome in WINS:
        return Daily.WON_UNAIDED if row.unaided else Daily.WON
    return Daily.IN_PROGRESS if row.is_in_progress else Daily.UNPLAYED


def _by_grade(rows: list[Row]) -> dict[str, Tally]:
    wins = Counter([row.grade for row in rows if row.outcome in WINS])
    played = Counter([row.grade for row in rows])
    return {grade: Tally(wins[grade], count) for grade, count in played.items()}


def _best(pick: Callable[[Iterable[int]], int], best: int | None, values: list[int]) -> int | None:
    values = values if best is None else [best, *values]
    return pick(values) if values else None
