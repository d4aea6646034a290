"""How hard a deal is: how often a simulated player who cannot see face-down cards wins it.

The player has been through the stock once and remembers it. It turns cards over when it can,
prefers deep columns, and is a little erratic. It never takes a move back.
"""

from collections.abc import Collection, Generator
from enum import StrEnum
from random import Random
from typing import NamedTuple

from engine.position import Position
from solver.fair.player import winning_fairly
from solver.model import Model, Packed, Play, is_won


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class Graded(NamedTuple):
    grade: Grade
    needs_no_luck: bool


GRADES = tuple(Grade)
GAMES = 60
# The fewest wins for each grade but the last, by draw mode.
_LEAST_WINS = {1: (58, 42, 15), 3: (25, 12, 3)}
_WHIM = 6.0


def grading(position: Position) -> Generator[None, None, Grade]:
    model, random, wins = Model(position), Random(0), 0
    for _ in range(GAMES):
        wins += _wins_a_game(model, random)
        yield
    return GRADES[sum(wins < least for least in _LEAST_WINS[position.draw])]


def fair_grading(
    position: Position, wanted: Collection[Grade] = GRADES
) -> Generator[None, None, Graded | None]:
    """None for an unwanted grade, or if the fair player loses a deal that is not Expert."""
    if (grade := (yield from grading(position))) not in wanted:
        return None
    needs_no_luck = yield from winning_fairly(position)
    return Graded(grade, needs_no_luck) if needs_no_luck or grade is Grade.EXPERT else None


def _wins_a_game(model: Model, random: Random) -> bool:
    state = model.root()
    seen = {state}
    while not is_won(state):
        # Sorted by card, since the solver's own order rests on the hidden cards.
        plays = sorted(model.plays(state), key=lambda play: play[1:])
        appeal = {play: _appeal(model, state, play) + _WHIM * random.random() for play in plays}
        children = (
            model.after(state, play) for play in sorted(plays, key=appeal.__getitem__)[::-1]
        )
        if (child := next((child for child in children if child not in seen), None)) is None:
            return False
        seen.add(state := child)
    return True


def _appeal(model: Model, state: Packed, play: Play) -> float:
    """From what is in sight alone."""
    _, card, fetched, sent = play
    _, locked, _, _, _ = state
    hides = model.depth[card] if card & locked else 0
    return (8 + hides / 2 if hides else 0) + (3 if sent else 0) - fetched.bit_count()
