"""My level: the grade at which the player wins about two games in three."""

from collections.abc import Iterable
from operator import attrgetter

from engine import Rules
from game.history.rows import WINS, Row
from solver.grading import GRADES, Grade

_STEPS_A_GRADE = 3
_UP, _DOWN = 1, 2  # They balance where there are two wins for each loss.
_LEAST_MOVES = 30  # A game that was left sooner was not lost.


def grade_for(rules: Rules, games: Iterable[Row]) -> Grade:
    """The level after these games, in order. An easier win is no news, nor a harder loss."""
    steps, top = 1, len(GRADES) * _STEPS_A_GRADE - 1
    results: dict[str, Row] = {}  # One for each deal, which is a win if any try was.
    for row in games:
        if row.rules == rules and row.grade and not row.practice:
            results[row.name] = max(
                results.get(row.name, row), row, key=attrgetter("won", "lost", "moves")
            )
    for row in results.values():
        assert row.grade
        harder = GRADES.index(Grade(row.grade)) - steps // _STEPS_A_GRADE
        if row.outcome in WINS:
            steps = min(steps + _UP, top) if harder >= 0 else steps
        elif (row.lost or row.moves >= _LEAST_MOVES) and harder <= 0:
            steps = max(steps - _DOWN, 0)
    return GRADES[steps // _STEPS_A_GRADE]
