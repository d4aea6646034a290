"""Whether the puzzles' ratings are in order, and whether those that are served are varied."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from statistics import mean

from engine import Line, Position
from engine.position import DRAW_MODES
from game.history.tries import Try, TryResult
from game.learn.puzzles import Puzzle, index
from game.learn.serving import next_rated
from klondike.site.builder import PUZZLES
from solver.fair.ideas import hidden_under
from solver.fair.replay import first_play, plays_in
from tools.bench.checkpoints import resumable
from tools.planner import solves

_HORIZONS = (2, 3, 4)
_FIFTHS = 5
_BAND = 300
_SKILLS, _SERVED = range(600, 2401, 100), 80
# Each prefers the line for which it gives more.
THUMB_RULES: dict[str, Callable[[Position, Line], int]] = {
    "the deeper pile": lambda start, line: hidden_under(start, line[-1].card),
    "fewer plays": lambda _, line: -plays_in(line),
    "fewer taps": lambda _, line: plays_in(line) - len(line),
    "the lower card": lambda _, line: -(first_play(line).card or (0,))[0],
    "fewer plays, and else the deeper pile": lambda start, line: (
        hidden_under(start, line[-1].card) - 10 * plays_in(line)
    ),
}


def in_order() -> Iterator[str]:
    lines = PUZZLES.read_text().splitlines()
    ranked = sorted(resumable("puzzles-solved", _solved, len(lines)), key=lambda each: each[0])
    for fifth in range(_FIFTHS):
        its = ranked[fifth * len(ranked) // _FIFTHS : (fifth + 1) * len(ranked) // _FIFTHS]
        ratings, *rates = zip(*its, strict=True)
        solved = (f"{n} ahead {mean(rate):.0%}" for n, rate in zip(_HORIZONS, rates, strict=True))
        yield f"{len(its)} puzzles rated {ratings[0]} to {ratings[-1]}: {', '.join(solved)}"


def variety() -> Iterator[str]:
    every = served()
    for band, tasks in sorted(tasks_by_band(every).items()):
        shares = (f"{task} {n / tasks.total():.0%}" for task, n in tasks.most_common())
        yield f"{tasks.total()} served from {band}: {', '.join(shares)}"
    for name in THUMB_RULES:
        yield f"Choices answered by {name}: {answered_by(name, every):.0%}"


def served() -> list[Puzzle]:
    """To players of each skill, who solve a puzzle as often as its rating says."""
    lines, found = PUZZLES.read_text().splitlines(), []
    entries, clock = index(lines), count()
    for draw, skill in ((draw, skill) for draw in DRAW_MODES for skill in _SKILLS):
        random, tries = Random(skill + draw), list[Try]()
        for _ in range(_SERVED):
            name = next_rated(entries, tries, draw)
            found.append(puzzle := Puzzle.parse(lines[int(name) - 1]))
            is_solved = random.random() < 1 / (1 + 10 ** ((puzzle.rating - skill) / 400))
            result = TryResult.CLEAN if is_solved else TryResult.MISSED
            tries.append(Try(next(clock), name, result, puzzle.rating))
    return found


def tasks_by_band(puzzles: list[Puzzle]) -> dict[int, Counter[str]]:
    bands = defaultdict[int, Counter[str]](Counter)
    for each in puzzles:
        bands[each.rating // _BAND * _BAND][each.task] += 1
    return bands


def answered_by(rule: str, puzzles: list[Puzzle]) -> float:
    """Where it cannot tell, it is right half of the time."""
    prefers = THUMB_RULES[rule]
    gaps = [
        prefers(each.deal.start, each.solution) - prefers(each.deal.start, each.choice.worse)
        for each in puzzles
        if each.choice
    ]
    return mean(0.5 if gap == 0 else gap > 0 for gap in gaps)


def _solved(place: int) -> list[int]:
    puzzle = Puzzle.parse(PUZZLES.read_text().splitlines()[place])
    return [puzzle.rating, *(solves(puzzle, n, Random(f"{place} {n}")) for n in _HORIZONS)]
