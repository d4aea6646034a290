"""Which puzzle comes next. Exercises, puzzles of the day and the rest are three separate sets."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import date

from game.history.tries import Try
from game.learn.course import EXERCISES
from game.learn.puzzles import IndexEntry, Task
from game.learn.rating import rating
from solver.fair.ideas import Idea

_EXERCISES = {number for numbers in EXERCISES.values() for number in numbers}
_OF_THE_DAY = [number for number in range(3, 2000, 5) if number not in _EXERCISES]
_DAYS_STRIDE = 193  # It shares no factor with their count, so each has its day.
_SET_APART = frozenset(map(str, (*_EXERCISES, *_OF_THE_DAY)))
# Practised apart, each would give its answers away.
_RIVALS = (Idea.DIG_DEEPEST, Idea.SHORTEST_WAY)
_EASIER_BY = 120  # So that about two puzzles in three are solved.
# A puzzle may be this much further off, to be of a new idea or task, or less plain.
_FOR_VARIETY = 70
_RUN_START, _RUN_STEP, _IF_TRIED = 550, 60, 150


def puzzle_of(day: date) -> int:
    return _OF_THE_DAY[day.toordinal() * _DAYS_STRIDE % len(_OF_THE_DAY)]


def is_rated(name: str, tries: Iterable[Try]) -> bool:
    """Any earlier try may have shown its answer."""
    return name not in _SET_APART and all(each.puzzle != name for each in tries)


def next_rated(entries: Sequence[IndexEntry], tries: Sequence[Try], draw: int) -> str:
    misfit, times = _misfit(entries, tries, rating(tries) - _EASIER_BY), _times(tries)
    pool = (each for each in _free(entries) if each.draw == draw)
    return min(pool, key=lambda each: (times[each.name], misfit(each))).name


def next_to_practise(
    entries: Sequence[IndexEntry], tries: Sequence[Try], draw: int, idea: Idea
) -> str:
    """An idea with none left takes the other draw mode."""
    ideas = _RIVALS if idea in _RIVALS else (idea,)
    misfit, times = _misfit(entries, tries, rating(tries) - _EASIER_BY), _times(tries)
    pool = (each for each in _free(entries) if each.idea in ideas)
    return min(pool, key=lambda each: (times[each.name], each.draw != draw, misfit(each))).name


def next_in_run(entries: Sequence[IndexEntry], tries: Sequence[Try], draw: int, run: str) -> str:
    """None is easier than the one before, as long as there is any other."""
    done = {each.puzzle for each in tries if each.occasion == run}
    floor = max((each.rating for each in entries if each.name in done), default=0)
    wanted, times = max(floor + _RUN_STEP // 2, _RUN_START + _RUN_STEP * len(done)), _times(tries)

    misfit = _misfit(entries, tries, wanted)

    def order(each: IndexEntry) -> tuple[int, ...]:
        is_overdone, distance = misfit(each)
        distance += _IF_TRIED * (times[each.name] + is_overdone)
        return each.name in done, max(floor - each.rating, 0), distance

    return min((each for each in _free(entries) if each.draw == draw), key=order).name


def _free(entries: Iterable[IndexEntry]) -> list[IndexEntry]:
    return [each for each in entries if each.name not in _SET_APART]


def _times(tries: Iterable[Try]) -> Counter[str]:
    return Counter([each.puzzle for each in tries])


def _misfit(
    entries: Sequence[IndexEntry], tries: Sequence[Try], wanted: int
) -> Callable[[IndexEntry], tuple[bool, int]]:
    """No task takes over, and nor do the choices that the same rule of thumb answers."""
    by_name = {each.name: each for each in entries}
    names = dict.fromkeys([each.puzzle for each in reversed(tries)])
    latest = [by_name[name] for name in names if name in by_name]
    tasks, ideas = [each.task for each in latest[:7]], {each.idea for each in latest[:4]}
    lead = sum(map(_side, latest))

    def misfit(each: IndexEntry) -> tuple[bool, int]:
        variety = (each.idea in ideas) + tasks[:2].count(each.task) + each.plainness
        is_overdone = tasks.count(each.task) >= 4 or _side(each) * lead > 0
        return is_overdone, abs(each.rating - wanted) + _FOR_VARIETY * variety

    return misfit


def _side(entry: IndexEntry) -> int:
    """1 for a choice that the deeper pile answers, and -1 for one that the shorter way does."""
    if entry.task != Task.CHOOSE:
        return 0
    return -1 if entry.idea == Idea.SHORTEST_WAY else 1
