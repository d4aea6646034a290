"""The puzzles that ship, from the lines of assets/puzzles.txt. docs/learning.md has their form."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from engine import Deal, Kind, Line, Position, Rules, Scoring
from engine.finish import finishing_line
from engine.moves import read_line
from solver.fair.ideas import Idea

RESHUFFLES = 100


class Task(StrEnum):
    TURN = auto()  # A card.
    CHOOSE = auto()  # The better of two ways to turn one.
    WIN = auto()
    CASH = auto()  # Send as many cards home as can go, in the last pass.

    def rules(self, draw: int) -> Rules:
        scoring = Scoring.VEGAS if self is Task.CASH else Scoring.STANDARD
        return Rules.of(draw, scoring)._replace(is_open=self in (Task.WIN, Task.CASH))


class Choice(NamedTuple):
    """What the solution is set against, and the fair player's wins in RESHUFFLES after each."""

    worse: Line
    wins: int
    worse_wins: int


class Puzzle(NamedTuple):
    rating: int
    idea: Idea
    task: Task
    deal: Deal
    solution: Line
    choice: Choice | None = None

    @staticmethod
    def parse(line: str) -> "Puzzle":
        rating, idea, task, draw, code, solution, *other = line.split()
        deal = Deal.named(code, Task(task).rules(int(draw)), Kind.SHARED)
        choice = Choice(read_line(other[0]), *map(int, other[1:])) if other else None
        return Puzzle(int(rating), Idea(idea), Task(task), deal, read_line(solution), choice)

    @property
    def cards_wanted(self) -> int:
        """At home, once its solution has been played."""
        return _cards_after(self.deal.start, self.solution)

    def is_solved_at(self, position: Position) -> bool:
        """A choice is not solved by any position, but by its move."""
        if self.task is Task.CASH:
            return sum(position.foundations) >= self.cards_wanted
        if self.task is Task.WIN:
            return finishing_line(position) is not None
        return position.has_turned_since(self.deal.start)

    def __str__(self) -> str:
        other = (_written(self.choice.worse), *self.choice[1:]) if self.choice else ()
        deal = self.deal.rules.draw, self.deal.name
        return " ".join(map(str, (*self[:3], *deal, _written(self.solution), *other)))


class IndexEntry(NamedTuple):
    """Enough of a puzzle to pick it by, which is much quicker to read."""

    name: str  # Its number.
    rating: int
    idea: str
    task: str
    draw: int
    plainness: int  # For a choice, how much of it could be guessed.


def index(lines: Sequence[str]) -> list[IndexEntry]:
    return [_entry(str(number), *line.split()) for number, line in enumerate(lines, 1)]


def _entry(name: str, rating: str, idea: str, task: str, draw: str, *rest: str) -> IndexEntry:
    plainness = _plainness(*map(read_line, rest[1:3])) if task == Task.CHOOSE else 0
    return IndexEntry(name, int(rating), idea, task, int(draw), plainness)


def _plainness(better: Line, worse: Line) -> int:
    """With as many plays, one need only count the hidden cards. A lower card is a fair bet."""
    these, those = ([move.card for move in line if move.card] for line in (better, worse))
    return 2 * (len(these) == len(those)) + (these[0].rank < those[0].rank)


@lru_cache(maxsize=1)  # It is asked for after every move.
def _cards_after(start: Position, line: Line) -> int:
    return sum(start.after(line).foundations)


def _written(line: Line) -> str:
    return ",".join(map(str, line))
