"""What a player had achieved on a device before there was a log. The records count on from it."""

from collections.abc import Iterable
from datetime import date
from itertools import pairwise, takewhile
from operator import eq
from typing import NamedTuple

from engine.position import DRAW_MODES
from engine.scoring import POINTS_FOR_A_WIN


class Totals(NamedTuple):
    """One draw mode's totals from before there was a log."""

    played: int = 0
    wins: int = 0
    unaided_wins: int = 0
    streak: int = 0  # Just before the first of its rows.
    best_streak: int = 0
    best_score: int | None = None
    best_seconds: int | None = None
    fewest_moves: int | None = None
    days_won: tuple[date, ...] = ()
    last_scores: tuple[int, ...] = ()  # Of its rows, with 0 for a game that was not won.

    @property
    def are_possible(self) -> bool:
        return max(self.unaided_wins, self.streak, self.best_streak) <= self.wins <= self.played


class Carried(NamedTuple):
    id: int  # The same wherever these totals have been imported.
    points: int = 0
    draw1: Totals = Totals()
    draw3: Totals = Totals()
    is_reset: bool = False  # The points and the calendar still count.
    is_repeat: bool = False  # Only from `shares`: other totals hold most of its games.

    def totals(self, draw: int) -> Totals:
        return self.draw1 if draw == 1 else self.draw3


def each_once(carried: Iterable[Carried]) -> tuple[Carried, ...]:
    """The sets of totals in order, without repeats. A reset of any copy holds."""
    by_id: dict[int, Carried] = {}
    for each in carried:
        other = by_id.get(each.id, each)
        fuller = max(each, other, key=lambda c: (c.draw1.played + c.draw3.played, str(c[:4])))
        by_id[each.id] = fuller._replace(is_reset=each.is_reset or other.is_reset)
    return tuple(by_id[id] for id in sorted(by_id))


def shares(carried: tuple[Carried, ...]) -> list[Carried]:
    """What each adds to the records.

    Totals from two devices add up. But those from one device at two times, or from two that began
    with one export, hold the same games. The smaller then adds only what the larger lacks.
    """
    by_size = sorted(carried, key=lambda c: (-c.points, -c.draw1.played - c.draw3.played, c.id))
    found = []
    for place, each in enumerate(by_size):
        larger = next((other for other in by_size[:place] if _share_games(each, other)), None)
        found.append(_beyond(each, larger) if larger else each)
    return found


def _share_games(smaller: Carried, larger: Carried) -> bool:
    """One score may be the same by chance. Two in a row, or all three bests, are not."""

    def signs(totals: Totals) -> set[tuple[int | None, ...]]:
        bests = [(totals.best_score, totals.best_seconds, totals.fewest_moves)]
        return {*pairwise(_wins(totals)), *(bests if totals.best_score else ())}

    modes = [(smaller.totals(draw), larger.totals(draw)) for draw in DRAW_MODES]
    if smaller.draw1.wins + smaller.draw3.wins == 1:  # Then its only win is the other's first.
        return any(_wins(ours) and _wins(ours) == _wins(theirs)[:1] for ours, theirs in modes)
    return any(signs(ours) & signs(theirs) for ours, theirs in modes)


def _wins(totals: Totals) -> list[int]:
    return [score for score in totals.last_scores if score]


def _beyond(carried: Carried, larger: Carried) -> Carried:
    modes = {draw: _totals_beyond(carried.totals(draw), larger.totals(draw)) for draw in DRAW_MODES}
    points = sum(POINTS_FOR_A_WIN[draw] * totals.wins for draw, totals in modes.items())
    return Carried(carried.id, points, modes[1], modes[3], carried.is_reset, is_repeat=True)


def _totals_beyond(totals: Totals, larger: Totals) -> Totals:
    """The games since the two parted. With no win among them, the smaller is only older."""
    if not (larger.played or larger.last_scores):
        return totals
    shared = [score for score in _wins(totals) if score in larger.last_scores]
    ours, theirs = (_after(t.last_scores, shared[-1]) if shared else () for t in (totals, larger))
    since = ours[len(list(takewhile(bool, map(eq, ours, theirs)))) :]
    if not (wins := len(since) - since.count(0)):
        return Totals(days_won=totals.days_won)
    return totals._replace(played=len(since), wins=wins, unaided_wins=0, streak=0)


def _after(scores: tuple[int, ...], score: int) -> tuple[int, ...]:
    return scores[len(scores) - scores[::-1].index(score) :]
