"""Finds the puzzles that ask for a choice, and plays both ways out."""

from collections.abc import Iterator
from itertools import islice, permutations
from random import Random

from engine import Line, Position
from game.learn.puzzles import RESHUFFLES, Choice
from solver.fair.chances import rated
from solver.fair.ideas import Idea, hidden_under, tricks_in
from solver.fair.options import BlindModel
from solver.fair.plans import needed_steps
from solver.fair.replay import first_play, plays_in
from solver.lines.moves import moves_of
from solver.solving import result_of
from tools.players import fair_wins, reshuffled

_LEAST_GAP = 0.22  # The aim is 0.15, and a measure over RESHUFFLES may be out by 0.05.
_LEAST_FORETOLD = 0.19
_FIRST_RESHUFFLES = 25
_NEAR_THE_BEST = 0.03
_MOST_WAYS, _MOST_PLAYS = 16, 3


def choice_in(position: Position) -> tuple[Idea, Line, Line] | None:
    """An idea, and a better and a worse line that the fair player's weights set far apart."""
    chances = dict(_ways(position))
    for better, worse in permutations(chances, 2):
        is_clear = chances[better] - chances[worse] >= _LEAST_FORETOLD
        is_best = chances[better] >= max(chances.values()) - _NEAR_THE_BEST
        if is_clear and is_best and (idea := _idea(position, better, worse)):
            return idea, better, worse
    return None


def played_out(position: Position, better: Line, worse: Line) -> Choice | None:
    """Both over the same reshuffles of the hidden cards. None unless they are far apart."""
    wins = worse_wins = 0
    for played in range(1, RESHUFFLES + 1):
        table = reshuffled(position, Random(played))
        wins += fair_wins(table.after(better))
        worse_wins += fair_wins(table.after(worse))
        if played == _FIRST_RESHUFFLES and wins - worse_wins < _LEAST_GAP * played / 2:
            return None
    return Choice(worse, wins, worse_wins) if wins - worse_wins >= _LEAST_GAP * played else None


def _ways(position: Position) -> Iterator[tuple[Line, float]]:
    """The short ways to turn a card, with their chances."""
    model = BlindModel(position)
    for chance, option in islice(result_of(rated(model, model.table())), _MOST_WAYS):
        line = moves_of(position, needed_steps(model, option))[0]
        if plays_in(line) <= _MOST_PLAYS and not any(tricks_in(position, line)):
            yield line, chance


def _idea(position: Position, better: Line, worse: Line) -> Idea | None:
    """The deeper way is never the shorter, so the two rules of thumb never agree."""
    cards = [{move.card for move in line} - {None} for line in (better, worse)]
    if (
        first_play(better).card == first_play(worse).card
        or cards[0] <= cards[1]
        or cards[1] <= cards[0]
    ):
        return None
    deeper = hidden_under(position, better[-1].card) - hidden_under(position, worse[-1].card)
    longer = plays_in(better) - plays_in(worse)
    if deeper > 0 and longer >= 0 and plays_in(better) > 1:
        return Idea.DIG_DEEPEST
    return Idea.SHORTEST_WAY if deeper < 0 and longer < 0 else None
