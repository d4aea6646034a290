"""The player's puzzle rating, by Glickman's Glicko system, and the puzzle that suits it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from math import log

from game.history.tries import SOLVED, Try, TryResult
from game.learn.course import KIN
from game.learn.puzzles import IndexEntry
from solver.fair.ideas import Idea

_FIRST_RATING, _FIRST_DEVIATION = 900, 200
_DRIFT = 15  # Added to the deviation at each puzzle, since a player learns.
_SCALE = log(10) / 400
_EASIER_BY = 120  # So that about two puzzles in three are solved.
_FOR_VARIETY = 80  # A puzzle may be this much further off, if its idea is not a recent one.
_RECENT = 4
_OF_THE_DAY = range(301, 801)  # Of middling difficulty.
_DAYS_STRIDE = 193  # It shares no factor with their count, so each has its day.


def rating(tries: Iterable[Try]) -> int:
    """The player's rating. Only a first try counts, and it scores only if it was clean."""
    value, variance, seen = float(_FIRST_RATING), float(_FIRST_DEVIATION**2), set()
    for _, puzzle, result, its_rating in tries:
        if its_rating and puzzle not in seen:
            seen.add(puzzle)
            expected = 1 / (1 + 10 ** ((its_rating - value) / 400))
            variance = 1 / (1 / variance + _SCALE**2 * expected * (1 - expected))
            value += _SCALE * variance * ((result == TryResult.CLEAN) - expected)
            variance += _DRIFT**2
    return round(value)


def solved(tries: Iterable[Try]) -> set[str]:
    return {puzzle for _, puzzle, result, _ in tries if result in SOLVED}


def next_puzzle(
    entries: Sequence[IndexEntry], tries: Sequence[Try], draw: int, idea: Idea | None = None
) -> int:
    """Picks among the least tried. An idea with none left takes the other draw mode."""
    wanted, times = rating(tries) - _EASIER_BY, Counter([each.puzzle for each in tries])
    latest = {each.puzzle for each in tries[-_RECENT:]}
    recent = {entry.idea for entry in entries if str(entry.number) in latest}

    def suits(entry: IndexEntry) -> bool:
        return entry.idea in (idea, KIN.get(idea)) if idea else entry.draw == draw

    def misfit(entry: IndexEntry) -> tuple[int, ...]:
        distance = abs(entry.rating - wanted) + _FOR_VARIETY * (entry.idea in recent)
        return times[str(entry.number)], entry.idea != idea, entry.draw != draw, distance

    return min(filter(suits, entries), key=misfit).number


def puzzle_of(day: date) -> int:
    return _OF_THE_DAY[day.toordinal() * _DAYS_STRIDE % len(_OF_THE_DAY)]
