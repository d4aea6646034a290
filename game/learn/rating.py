"""The player's puzzle rating, by Glickman's Glicko system, and what else their tries add up to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from math import log

from game.history.tries import SOLVED, Try, TryResult

FIRST_RATING, _FIRST_DEVIATION = 900, 200
RUN = "r"  # It starts the occasion of a try in a run, and when the run began follows.
_DRIFT = 15  # Added to the deviation at each puzzle, since a player learns.
_SCALE = log(10) / 400


def rating(tries: Iterable[Try]) -> int:
    return [FIRST_RATING, *(value for _, value in ratings(tries))][-1]


def ratings(tries: Iterable[Try]) -> Iterator[tuple[Try, int]]:
    """The rating after each try that counts. Only a first one does, and scores if it was clean."""
    value, variance, seen = float(FIRST_RATING), float(_FIRST_DEVIATION**2), set()
    for each in tries:
        if each.rating and each.puzzle not in seen:
            seen.add(each.puzzle)
            expected = 1 / (1 + 10 ** ((each.rating - value) / 400))
            variance = 1 / (1 / variance + _SCALE**2 * expected * (1 - expected))
            value += _SCALE * variance * ((each.result == TryResult.CLEAN) - expected)
            variance += _DRIFT**2
            yield each, round(value)


def solved(tries: Iterable[Try]) -> set[str]:
    return {each.puzzle for each in tries if each.result in SOLVED}


def solved_cleanly(tries: Sequence[Try]) -> set[str]:
    """At the first try, since any later one may follow the answer."""
    firsts = {each.puzzle: each for each in reversed(tries) if each.result != TryResult.SKIPPED}
    return {name for name, each in firsts.items() if each.result == TryResult.CLEAN}


def runs(tries: Iterable[Try]) -> dict[str, int]:
    """For each run, the puzzles that were solved before its first miss."""
    by_run = defaultdict(list)
    for each in tries:
        if each.occasion.startswith(RUN):
            by_run[each.occasion].append(each)
    return {run: len(solved(takewhile(_is_clean, its))) for run, its in by_run.items()}


def best_run(tries: Iterable[Try]) -> int:
    return max(runs(tries).values(), default=0)


def _is_clean(made: Try) -> bool:
    return made.result == TryResult.CLEAN
