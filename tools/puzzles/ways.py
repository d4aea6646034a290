"""Finds the puzzles that ask for a way to turn a card."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from random import Random

from engine import Line, Move, Position
from solver.fair.ideas import Idea, diagnosis
from solver.fair.replay import plays_in
from solver.fair.turning import short_way, ways_to_turn
from tools.student import Student, ways_from

_HASTY_TRIES, _MOST_SOLVED = 12, 3
_MOST_PLAYS = 12  # Longer ways are only a matter of sending card after card home.
_TRAPS = (Idea.WHICH_KING, Idea.WHICH_TWIN, Idea.NOT_HOME_YET)
_TRICKS = (Idea.BORROW_IT_BACK, Idea.STEP_ASIDE, Idea.COUNT_IN_THREES)


def way_in(position: Position) -> tuple[Idea, Line] | None:
    """Its idea and its solution, if natural moves seldom find one."""
    if not 2 <= plays_in(way := short_way(position)) <= _MOST_PLAYS:
        return None
    failures: list[Line] = []
    for seed in range(_HASTY_TRIES):
        if seed - len(failures) > _MOST_SOLVED:
            return None
        line = tuple(move for move, _ in until_a_turn(Student(set(), Random(seed)), position))
        failures += [] if position.until_a_turn(line) else [line]
    needed = frozenset.intersection(*(each.takes for each in ways_from(position)))
    tricks = [idea for idea in _TRICKS if idea in needed]
    if any(takes - needed for _, takes in ways_from(position)[:1]):
        return None  # Its solution would show a trick that it does not need.
    traps = Counter(_trap(position, line, way) for line in failures)
    trap, times = traps.most_common(1)[0]
    trap = trap if times * 2 >= len(failures) else None
    if trap in _TRAPS and not tricks[1:]:
        return trap, way
    return tricks[0] if tricks else trap or Idea.FIND_THE_WAY, way


def until_a_turn(student: Student, position: Position) -> Iterator[tuple[Move, Position]]:
    for move, after in student.moves(position):
        yield move, after
        if after.has_turned_since(position):
            return


def _trap(start: Position, line: Line, way: Line) -> Idea | None:
    """The idea that would have kept a line from spoiling the last way."""
    ends = range(1, len(line) + 1)
    made = bisect(ends, False, key=lambda end: not any(ways_to_turn(start.after(line[:end]))))
    if made == len(line):
        return None
    position, spoiler = start.after(line[:made]), line[made]
    found = diagnosis(position, (spoiler,), short_way(position), unseen=set())
    if not found.shut:
        return None
    if found.idea in _TRAPS:
        return found.idea
    if spoiler.card and all(move.card != spoiler.card for move in way):
        is_met_first = _is_met_first(start, line[: made + 1], way)
        return Idea.LOOK_FIRST if is_met_first else Idea.HAVE_A_REASON
    return Idea.COUNT_IN_THREES if found.idea is Idea.COUNT_IN_THREES else None


def _is_met_first(start: Position, spoiling: Line, way: Line) -> bool:
    """Whether, in Draw 3, the spoiler turns up before the way's first stock card."""
    unseen = start.after(spoiling[:-1]).stock
    is_free_pass = start.draw == 3 and len(start.waste) % 3 == 0 and plays_in(spoiling) == 1
    taken = [move.card for move in way if move.card in start.waste + start.stock]
    return is_free_pass and bool(taken) and taken[0] in unseen
