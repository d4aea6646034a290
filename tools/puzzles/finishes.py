"""Finds the puzzles with every card on show: a game to be won, or cards to be cashed in."""

from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import count
from random import Random

from engine import Line, Position
from engine.finish import finishing_line
from engine.moves import DRAW
from solver.fair.ideas import Idea, diagnosis, tricks_in
from solver.fair.replay import due_from_the_waste, plays_in
from solver.most_home import sending_most_home
from solver.solving import Polish, result_of, winning_within
from tools.players import careful, greedy, hasty

_SLICES = 40  # The page judges each move, so a position that takes longer is of no use.
_MOST_PLAYS = 14
_LEAST_CARDS, _MOST_CARDS = 3, 9
_TRAPS = (Idea.NOT_HOME_YET, Idea.WHICH_KING, Idea.WHICH_TWIN, Idea.COUNT_IN_THREES)

_Solving = Callable[[Position], Line]  # It gives a solution, or nothing.


def win_in(position: Position) -> tuple[Idea, Line] | None:
    """Its idea and its solution, if it can be won and the natural moves do not win it."""
    if not (tries := _failures(position, lambda end: end.won)):
        return None
    way = _winning(position, Polish.SHORT)
    return _taught(position, way, tries, lambda each: _winning(each, Polish.NONE))


def cash_in(position: Position) -> tuple[Idea, Line] | None:
    """Its idea and its solution, if the natural moves send fewer cards home than can go."""
    most = result_of(sending_most_home(position, _SLICES, count().__next__))
    if not (
        most.is_proved and _LEAST_CARDS <= most.cards - sum(position.foundations) <= _MOST_CARDS
    ):
        return None

    def cashing(later: Position) -> Line:
        found = result_of(sending_most_home(later, _SLICES, count().__next__))
        return found.moves if found.cards == most.cards else ()

    tries = _failures(position, lambda end: sum(end.foundations) == most.cards)
    return _taught(position, most.moves, tries, cashing) if tries else None


def _failures(position: Position, is_enough: Callable[[Position], bool]) -> list[Line]:
    """The lines of some everyday players, unless one of them succeeds."""
    lines = []
    for seed, player in enumerate((greedy, careful, *[hasty] * 5)):
        lines.append(player(position, Random(seed)))
        if is_enough(position.after(lines[-1])):
            return []
    return lines


def _winning(position: Position, polish: Polish) -> Line:
    """As far as where the game would finish by itself."""
    line = result_of(winning_within(position, _SLICES, polish))
    ends = (n for n in range(1, len(line)) if finishing_line(position.after(line[:n])) is not None)
    return line[: next(ends, None)] if polish is Polish.SHORT else line


def _taught(
    position: Position, way: Line, tries: list[Line], solving: _Solving
) -> tuple[Idea, Line] | None:
    if not 3 <= plays_in(way) <= _MOST_PLAYS:
        return None
    traps = [idea for line in tries for idea in _trap(position, line, solving)]
    tricks = [trick.idea for trick in tricks_in(position, way)]
    common = [idea for idea in traps if traps.count(idea) > 1]
    return (*common, *tricks, Idea.FIND_THE_WAY)[0], way


def _trap(start: Position, line: Line, solving: _Solving) -> Iterator[Idea]:
    """The idea that would have kept a line from spoiling the last solution, if there is one."""
    made = bisect(range(1, len(line) + 1), False, key=lambda n: not solving(start.after(line[:n])))
    if made == len(line) or not (way := solving(position := start.after(line[:made]))):
        return
    if line[made] == DRAW and position.passes:
        yield from [Idea.TAKE_IT_NOW] if due_from_the_waste(position, way) else []
    elif (found := diagnosis(position, line[made : made + 1], way, set())).shut:
        yield from [found.idea] if found.idea in (*_TRAPS, Idea.HAVE_A_REASON) else []
