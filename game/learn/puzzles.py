"""The puzzles that ship, from the lines of assets/puzzles.txt. docs/learning.md has their form."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Deal, Kind, Line, Rules
from engine.moves import read_line
from solver.fair.ideas import Idea

RESHUFFLES = 100


class Choice(NamedTuple):
    """What the solution is set against, and the fair player's wins in RESHUFFLES after each."""

    worse: Line
    wins: int
    worse_wins: int


class Puzzle(NamedTuple):
    rating: int
    idea: Idea
    deal: Deal
    solution: Line
    choice: Choice | None = None  # Without one, the task is to turn a card.

    @staticmethod
    def parse(line: str) -> "Puzzle":
        rating, idea, draw, code, solution, *other = line.split()
        deal = Deal.named(code, Rules(int(draw)), Kind.SHARED)
        choice = Choice(read_line(other[0]), *map(int, other[1:])) if other else None
        return Puzzle(int(rating), Idea(idea), deal, read_line(solution), choice)

    def __str__(self) -> str:
        other = (_written(self.choice.worse), *self.choice[1:]) if self.choice else ()
        deal = self.deal.rules.draw, self.deal.name
        return " ".join(map(str, (self.rating, self.idea, *deal, _written(self.solution), *other)))


class IndexEntry(NamedTuple):
    """Enough of a puzzle to pick it by, which is much quicker to read."""

    number: int
    rating: int
    idea: str
    draw: int


def index(lines: Sequence[str]) -> list[IndexEntry]:
    rows = enumerate((line.split(" ", 3) for line in lines), 1)
    return [IndexEntry(n, int(rating), idea, int(draw)) for n, (rating, idea, draw, _) in rows]


def _written(line: Line) -> str:
    return ",".join(map(str, line))
