"""What the course is worth to a simulated player, on the same fresh shuffles."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import mean, stdev

from engine import Position, numbered_deck
from game.learn.course import ASIDES, LESSONS
from tools.bench.checkpoints import resumable
from tools.student import Student

_DEALS = {1: 1000, 3: 2000}
_FIRST_DEAL = 8_000_000  # The student was worked out on other deals.
_HORIZONS = {"3": 3, "5": 5, "any number of": 100}  # In plays that the student sees ahead.
_A_PERSONS = _HORIZONS["5"]
_AFTER = [frozenset(LESSONS[:count]) for count in range(len(LESSONS) + 1)]
_COURSE = _AFTER[-1]
_SYLLABUSES = [*_AFTER, *(_COURSE ^ {idea} for idea in (*LESSONS, *ASIDES))]
_STUDENTS = list(
    dict.fromkeys(
        [(ideas, _A_PERSONS) for ideas in _SYLLABUSES]
        + [(_COURSE, horizon) for horizon in _HORIZONS.values()]
    )
)


def win_rates() -> Iterator[str]:
    for draw, deals in _DEALS.items():
        results = resumable(f"course-{draw}", partial(_results, draw), deals)
        by_student = dict(zip(_STUDENTS, zip(*results, strict=True), strict=True))
        wins = {ideas: by_student[ideas, _A_PERSONS] for ideas in _SYLLABUSES}
        yield f"Draw {draw}, {deals} deals, before the course: {mean(wins[_AFTER[0]]):.1%}"
        for name, horizon in _HORIZONS.items():
            yield f"After it, seeing {name} plays ahead: {mean(by_student[_COURSE, horizon]):.1%}"
        yield f"Lesson by lesson, seeing {_A_PERSONS} plays ahead:"
        for idea, taken in zip(LESSONS, _AFTER[1:], strict=True):
            worth = _gain(wins[_COURSE - {idea}], wins[_COURSE])
            yield f"  after {idea}: {mean(wins[taken]):.1%}. In the whole course it adds {worth}"
        for idea in ASIDES:
            yield f"  {idea} would add {_gain(wins[_COURSE], wins[_COURSE | {idea}])}"


def _results(draw: int, index: int) -> list[int]:
    deal = Position.deal(numbered_deck(_FIRST_DEAL + index), draw)
    return [int(Student(ideas, Random(index), horizon).wins(deal)) for ideas, horizon in _STUDENTS]


def _gain(before: tuple[int, ...], after: tuple[int, ...]) -> str:
    """The points gained on the same deals, with their 95% interval."""
    gains = [100 * (new - old) for old, new in zip(before, after, strict=True)]
    return f"{mean(gains):.1f} ± {1.96 * stdev(gains) / len(gains) ** 0.5:.1f} points"
