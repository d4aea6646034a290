"""My level: the grade at which the player wins about two games in three."""

from collections.abc import Iterable, Iterator
from itertools import islice
from operator import attrgetter

from engine import Rules
from game.history.log import Log
from game.history.rows import WINS, Row
from solver.grading import GRADES, Grade

STEPS_A_GRADE = 3
STEPS = len(GRADES) * STEPS_A_GRADE
FIRST_STEP = 1
_UP, _DOWN = 1, 2  # They balance where there are two wins for each loss.
_LEAST_MOVES = 30  # A game that was left sooner was not lost.
_RECENT_GAMES = 300


def recent_games(log: Log) -> list[Row]:
    """The games that the level goes by, in order."""
    return list(islice(log.newest_first(), _RECENT_GAMES))[::-1]


def grade_for(rules: Rules, games: Iterable[Row]) -> Grade:
    return grade_at([FIRST_STEP, *(step for _, step in climb(rules, games))][-1])


def grade_at(step: int) -> Grade:
    return GRADES[step // STEPS_A_GRADE]


def climb(rules: Rules, games: Iterable[Row]) -> Iterator[tuple[Row, int]]:
    """Each deal's result, and the step after it. An easier win is no news, nor a harder loss."""
    step = FIRST_STEP
    results: dict[str, Row] = {}  # One for each deal, which is a win if any try was.
    for row in games:
        if row.rules.draw == rules.draw and row.grade and not row.practice:
            results[row.name] = max(
                results.get(row.name, row), row, key=attrgetter("won", "lost", "moves")
            )
    for row in results.values():
        assert row.grade
        harder = GRADES.index(Grade(row.grade)) - step // STEPS_A_GRADE
        if row.outcome in WINS:
            yield row, (step := min(step + _UP, STEPS - 1) if harder >= 0 else step)
        elif row.lost or row.moves >= _LEAST_MOVES:
            yield row, (step := max(step - _DOWN, 0) if harder <= 0 else step)
