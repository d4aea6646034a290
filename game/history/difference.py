"""What a merge would change, so that the player can be told before it is made."""

from typing import NamedTuple

from engine import Rules
from engine.rules import USUAL_RULES
from game.history.families import covers, family_of, key_of
from game.history.log import Log
from game.history.records import games_played, mode_record
from game.history.rows import FIRST_DATED, Outcome


class Difference(NamedTuple):
    # In the other log
    games: int
    begun: tuple[int, ...]  # When its first and its last were, if any has a date.
    deleted_here: int  # Of those that it has not deleted.
    # To this one
    new: int
    further: int
    parted: int
    deleted: int
    reset: int
    unfolded: int
    tries: int
    shortens_a_streak: bool
    is_anything: bool


def difference(before: Log, after: Log, other: Log) -> Difference:
    old = {row.id: row for row in before.rows() if row.id}
    pairs = [(old.pop(row.id, None), row) for row in after.rows() if row.id]
    edits = [(was, row) for was, row in pairs if was and was is not row and was != row]
    games_here = {key_of(row) for row in before.rows()}
    dates = [row.begun for row in other.rows() if row.begun >= FIRST_DATED]
    is_seen_more = _seen(after) > _seen(before)
    new_rows = [row for was, row in pairs if not was]
    tries = len(after.tries) - len(before.tries)
    reset = {family_of(row) for row in after.rows() if row.uncounted and not row.practice}
    every_rules = {*USUAL_RULES, *(row.rules for row in before.rows())}
    return Difference(
        games=games_played(other),
        begun=(dates[0], dates[-1]) if dates else (),
        new=max(games_played(after) - games_played(before), 0),
        further=sum([not covers(was, row) or was.steps < row.steps for was, row in edits]),
        parted=sum([key_of(row) in games_here or row.spare for row in new_rows]),
        deleted=sum([row.deleted and not was.deleted for was, row in edits]),
        reset=len(_families_counted(before) & reset - _families_counted(after)),
        unfolded=sum([bool(row.play) and not was.play and covers(was, row) for was, row in edits]),
        tries=tries,
        shortens_a_streak=any(_has_shorter_streak(before, after, r) for r in every_rules),
        deleted_here=len(
            _games_listed(other) & _games_listed(before, deleted=True) - _games_listed(after)
        ),
        is_anything=bool(edits or new_rows or old or is_seen_more or tries)
        or before.carried != after.carried,
    )


def _has_shorter_streak(before: Log, after: Log, rules: Rules) -> bool:
    was, now = (mode_record(log, rules) for log in (before, after))
    return now.streak < was.streak or now.best_streak < was.best_streak


def _families_counted(log: Log) -> set[object]:
    return {family_of(row) for row in log.rows() if row.counts and row.outcome is not Outcome.SEEN}


def _games_listed(log: Log, *, deleted: bool = False) -> set[object]:
    return {key_of(row) for row in log.rows() if row.deleted == deleted}


def _seen(log: Log) -> int:
    return sum([row.outcome is Outcome.SEEN for row in log.rows()])
