"""Finds the puzzles that ask for a choice, and plays both ways out."""

from collections.abc import Iterator
from itertools import islice, permutations
from random import Random

from engine import Line, Position
from engine.cards import KING
from engine.moves import FOUNDATIONS, HOME, WASTE
from game.learn.puzzles import RESHUFFLES, Choice
from solver.fair.chances import rated
from solver.fair.ideas import Idea, hidden_under, queen_waiting_for
from solver.fair.options import BlindModel
from solver.fair.plans import needed_steps
from solver.fair.replay import plays_in
from solver.fair.ways import obvious_ways
from solver.lines.moves import moves_of
from solver.solving import result_of
from tools.players import fair_wins, reshuffled

_LEAST_GAP = 0.22  # The aim is 0.15, and a measure over RESHUFFLES may be out by 0.05.
_LEAST_FORETOLD = 0.19
_FIRST_RESHUFFLES = 25
_NEAR_THE_BEST = 0.03
_MOST_PLAYS = 3


def choice_in(position: Position) -> tuple[Idea, Line, Line] | None:
    """An idea, and a better and a worse line that the fair player's weights set far apart."""
    chances = dict(_plain_lines(position))
    for better, worse in permutations(chances, 2):
        is_clear = chances[better] - chances[worse] >= _LEAST_FORETOLD
        is_best = is_clear and chances[better] >= _best_chance(position) - _NEAR_THE_BEST
        if is_best and (idea := _idea(position, better, worse)):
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


def _plain_lines(position: Position) -> Iterator[tuple[Line, float]]:
    """With their chances. Each starts with a card that a tap would send there."""
    model = BlindModel(position)
    ways = list(obvious_ways(model, model.table()))
    found = [(moves_of(position, way.plan)[0], way.chance) for way in ways]
    for chance, option in islice(result_of(rated(model, model.table())), 12 if ways else 0):
        line = moves_of(position, needed_steps(model, option))[0]
        found += [(line, chance)] if 1 < plays_in(line) <= _MOST_PLAYS else []
    for card in position.playable(WASTE):
        found += [((m,), _best_chance(position.play(m))) for m in position.moves_of(card)[:1]]
    for line, chance in reversed(found):
        if line[0].card and position.moves_of(line[0].card) == [line[0]]:
            yield line, chance


def _best_chance(position: Position) -> float:
    model = BlindModel(position)
    return max((each.chance for each in result_of(rated(model, model.table()))), default=0)


def _idea(position: Position, better: Line, worse: Line) -> Idea | None:
    good, bad = better[0], worse[0]
    assert good.card
    assert bad.card
    more, fewer = hidden_under(position, good.card), hidden_under(position, worse[-1].card)
    if better[1:] or good.card == bad.card or position.source_of(bad.card) in FOUNDATIONS:
        return None
    if worse[1:]:
        return Idea.SHORTEST_WAY if 0 < more <= fewer and good.card != worse[-1].card else None
    if good.to != bad.to or good.to == HOME:
        return Idea.DIG_DEEPEST if more > fewer > 0 else None
    if good.card.rank == KING:
        waits, other = (queen_waiting_for(position, card) for card in (good.card, bad.card))
        return Idea.WHICH_KING if (waits and not other) or (more > fewer and not other) else None
    return Idea.WHICH_TWIN if more > fewer else None
