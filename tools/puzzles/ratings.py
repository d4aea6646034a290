"""Rates a puzzle as a chess player is rated by a tournament: by its score against a field."""

from bisect import bisect
from random import Random

from game.learn.puzzles import Puzzle
from solver.fair.ideas import TAUGHT
from tools.student import Student, ways_from

_FIELD = 40
_WEAKEST, _STRONGEST = 600, 2000
_MOST_PLAYS = 9  # That the strongest sees ahead.
_RATINGS = range(400, 2400, 10)


def rating_of(puzzle: Puzzle) -> int:
    """The one at which the field would be expected to solve it as often as it does."""
    skills = [place / (_FIELD - 1) for place in range(_FIELD)]
    solved = sum(_solves(_student(skill), puzzle) for skill in skills)
    field = [_WEAKEST + skill * (_STRONGEST - _WEAKEST) for skill in skills]

    def failures(rating: int) -> float:
        return sum(1 / (1 + 10 ** ((each - rating) / 400)) for each in field)

    return _RATINGS[min(bisect(_RATINGS, float(_FIELD - solved), key=failures), len(_RATINGS) - 1)]


def _student(skill: float) -> Student:
    """With more skill, it knows more of the ideas and sees further ahead."""
    random = Random(skill)
    known = {idea for idea in TAUGHT if random.random() < skill**0.5}
    return Student(known, random, most_plays=round(random.gauss(1 + skill * (_MOST_PLAYS - 1))))


def _solves(student: Student, puzzle: Puzzle) -> bool:
    start = puzzle.deal.start
    for move, after in student.moves(start):
        if puzzle.choice and move.card in (puzzle.solution[0].card, puzzle.choice.worse[0].card):
            return move.card == puzzle.solution[0].card
        if after.has_turned_since(start) and not puzzle.choice:
            return True
        if move.card and not ways_from(after):
            break
    return False
