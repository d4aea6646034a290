"""One game of self-play, and what can be learnt from it."""

from array import array
from math import exp
from random import Random
from typing import NamedTuple

from engine import Position
from engine.cards import FULL_DECK
from solver.fair.features import features
from solver.fair.options import BlindModel, BlindTable, unseen
from solver.fair.sight import Sight
from solver.model import Model
from solver.search import Search

FORESIGHT = 0.6  # The lambda of TD(lambda): how far a target rests on later outcomes.
_ENDGAME_SLICES = 200


class Played(NamedTuple):
    choices: list["array[int]"]  # The features of each option taken.
    won: bool


def play(draw: int, seed: str, weights: list[float]) -> Played:
    """Always by the best option. The deals are varied enough to do the exploring."""
    position = Position.deal(Random(seed).sample(FULL_DECK, len(FULL_DECK)), draw)
    model, truth = BlindModel(Sight.of(position)), Model(position)
    table = model.table()
    choices: list[array[int]] = []
    while unseen(table.state).bit_count() > 1:
        if not (options := model.options(table)):
            return Played(choices, False)
        described = [features(model, table, option) for option in options]
        values = [_value(weights, each) for each in described]
        best = values.index(max(values))
        choices.append(array("H", described[best]))
        table = model.turned(table, options[best], truth.under[options[best].card])
    return Played(choices, _is_winnable(truth, table))


def learn(weights: list[float], game: Played, rate: float) -> None:
    """Logistic steps, from the end of the game back."""
    target = float(game.won)
    for choice in reversed(game.choices):
        indices = choice.tolist()
        chance = raw_chance(weights, indices)
        step = rate * (target - chance)
        for index in indices:
            weights[index] += step
        target = FORESIGHT * target + (1 - FORESIGHT) * chance


def raw_chance(weights: list[float], indices: list[int]) -> float:
    return 1 / (1 + exp(-_value(weights, indices)))


def _value(weights: list[float], indices: list[int]) -> float:
    return sum([weights[index] for index in indices])


def _is_winnable(truth: Model, table: BlindTable) -> bool:
    """With one card face down, all are known."""
    up, locked, home, stock, waste = table.state
    _, locked_at_first, _, _, _ = truth.start
    truth.start = up, locked | unseen(table.state) & locked_at_first, home, stock, waste
    search = Search(truth)
    for _ in zip(search.slices(), range(_ENDGAME_SLICES), strict=False):
        pass
    return search.plan is not None
