"""How hard a deal is: how often three simulated people, whose habits differ, win it."""

from collections.abc import Generator, Iterator
from enum import StrEnum
from random import Random

from engine import Position
from solver import everyday


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


GRADES = tuple(Grade)
_TURNS = (everyday.HASTY, everyday.CAREFUL, everyday.PLANNER) * 10
GAMES = len(_TURNS)
# The fewest wins for each grade but the last, by draw mode.
_LEAST_WINS = {1: (26, 18, 5), 3: (17, 9, 4)}


def grading(position: Position) -> Generator[None, None, Grade]:
    wins = 0
    for is_won in results(position):
        wins += is_won
        yield
    return grade_of(wins, position.draw)


def results(position: Position) -> Iterator[bool]:
    """Whether each game is won. They are the same on every device."""
    random = Random(0)
    return (everyday.wins(position, habits, random) for habits in _TURNS)


def grade_of(wins: int, draw: int) -> Grade:
    return GRADES[sum(wins < least for least in _LEAST_WINS[draw])]
