"""Every record, as a pure function of the log."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine import Rules
from engine.rules import OFFERED_RULES, USUAL_RULES
from engine.scoring import POINTS_FOR_A_WIN
from game.history.carried import Totals, shares
from game.history.families import family_of
from game.history.log import Log
from game.history.rows import WINS, Outcome, Row


class Bests(NamedTuple):
    score: int | None = None
    seconds: int | None = None
    moves: int | None = None

    def after(self, wins: list[Row]) -> "Bests":
        return Bests(
            _best(max, self.score, *[row.score for row in wins]),
            _best(min, self.seconds, *[row.seconds for row in wins]),
            _best(min, self.moves, *[row.moves for row in wins]),
        )


class Tally(NamedTuple):
    wins: int
    played: int


class ModeRecord(NamedTuple):
    played: int
    wins: int
    unaided_wins: int
    points: int  # A reset leaves them.
    streak: int
    best_streak: int
    bests: Bests
    unaided_bests: Bests
    by_grade: dict[str | None, Tally]
    results: list[Row]  # The games that are won or not won, in the order begun.


def mode_record(log: Log, rules: Rules) -> ModeRecord:
    every_share = shares(log.carried) if rules.is_standard else []
    carried = {each.id: each.totals(rules.draw) for each in every_share if not each.is_reset}
    totals = list(carried.values())
    every_row = _without_repeats(log, [row for row in log.rows() if row.rules == rules])
    rows = [row for row in every_row if row.counts]
    wins = [row for row in rows if row.outcome is Outcome.WON]
    unaided = [row for row in wins if not row.help]
    results = [row for row in rows if not row.is_open]
    streak, best_streak = _streaks(results, carried)
    played = sum(t.played for t in totals) + len([r for r in rows if r.carried_by not in carried])
    won = sum(t.wins for t in totals) + len(wins)
    scores = [row.score for row in (results if rules.pays_by_the_card else wins)]
    earlier_bests = Bests(
        _best(max, *[t.best_score for t in totals], *scores),
        _best(min, *[t.best_seconds for t in totals]),
        _best(min, *[t.fewest_moves for t in totals]),
    )
    earlier_wins = sum(each.totals(rules.draw).wins for each in every_share)
    return ModeRecord(
        played=max(played, won),  # Carried totals may have missed a game.
        wins=won,
        unaided_wins=sum(t.unaided_wins for t in totals) + len(unaided),
        points=earlier_wins * POINTS_FOR_A_WIN[rules.draw] + sum([r.points for r in every_row]),
        streak=streak,
        best_streak=best_streak,
        bests=earlier_bests.after(wins),
        unaided_bests=Bests().after(unaided),
        by_grade=_by_grade([row for row in rows if row.name and rules.is_graded]),
        results=results,
    )


def rules_played(log: Log) -> list[Rules]:
    """The first of each kin that has a record or a total: standard, Vegas, and then the rest."""
    played = {row.rules for row in log.rows() if row.counts or row.is_in_vegas_total if row.id}
    found = {rules.kin[0] for rules in played} | {Rules(1) for _ in log.carried}
    return [rules for rules in dict.fromkeys((*USUAL_RULES, *OFFERED_RULES)) if rules in found]


def games_played(log: Log) -> int:
    """The games under any rules, in practice too, and whether or not there has been a reset."""
    carried = {each.id: each.draw1.played + each.draw3.played for each in shares(log.carried)}
    families = {
        family_of(row)
        for row in _without_repeats(log, log.rows())
        if not carried.get(row.carried_by)
    }
    return sum(carried.values()) + len(families)


def _without_repeats(log: Log, rows: list[Row]) -> list[Row]:
    """The games, less those that came with totals which other totals hold."""
    repeats = {each.id for each in shares(log.carried) if each.is_repeat}
    rows = [row for row in rows if row.outcome is not Outcome.SEEN]
    return [row for row in rows if row.carried_by not in repeats or row.outcome is Outcome.WON]


def _streaks(results: list[Row], carried: dict[int, Totals]) -> tuple[int, int]:
    """The current streak and the best. A carried streak goes on at its totals' first row."""
    before = {id: totals.streak for id, totals in carried.items()}
    streak = max(before.values(), default=0)
    best = max([totals.best_streak for totals in carried.values()], default=0)
    for row in results:
        streak = before.pop(row.carried_by, streak)
        streak = streak + 1 if row.outcome in WINS else 0
        if streak > best:
            best = streak
    return streak, best


def _by_grade(rows: list[Row]) -> dict[str | None, Tally]:
    wins = Counter([row.grade for row in rows if row.outcome in WINS])
    played = Counter([row.grade for row in rows])
    return {grade: Tally(wins[grade], count) for grade, count in played.items()}


def _best(pick: Callable[[Iterable[int]], int], *values: int | None) -> int | None:
    known = [value for value in values if value is not None]
    return pick(known) if known else None
