"""How hard a deal is: how often a simulated everyday player wins it."""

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
GAMES = 24
# The fewest wins for each grade but the last, by draw mode.
_LEAST_WINS = {1: (20, 12, 7), 3: (15, 9, 5)}


def grading(position: Position) -> Generator[None, None, Grade]:
    wins = 0
    for is_won in results(position):
        wins += is_won
        yield
    return grade_of(wins, position.draw)


def results(position: Position) -> Iterator[bool]:
    """They are the same on every device."""
    random = Random(0)
    return (everyday.wins(position, random) for _ in range(GAMES))


def grade_of(wins: int, draw: int) -> Grade:
    return GRADES[sum(wins < least for least in _LEAST_WINS[draw])]
