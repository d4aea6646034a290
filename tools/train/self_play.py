"""One game of self-play, and what can be learnt from it."""

from array import array
from dataclasses import replace
from math import exp
from random import Random
from typing import NamedTuple

from engine import Position
from engine.cards import FULL_DECK
from solver.fair.chances import rated
from solver.fair.drawing import DrawingModel
from solver.fair.features import SIZE, features
from solver.fair.options import BlindModel, BlindTable, End, Option, face_down
from solver.fair.ways import COSTS, LOOKING
from solver.fair.weights import Skill, phase_of, secured
from solver.limited import LimitedModel
from solver.model import Model
from solver.search import Search
from solver.solving import result_of

FORESIGHT = 0.6  # The lambda of TD(lambda): how far a target rests on later outcomes.
_ENDGAME_SLICES = 200
# Vegas has the most players, so its limits get the most games.
_LIMITS = {1: (1, 1, 1, 1, 1, 1, 2, 3), 3: (3, 3, 3, 3, 3, 3, 2, 1)}


class Described(NamedTuple):
    features: "array[int]"
    phase: int
    secured: float

    @property
    def indices(self) -> list[int]:
        """Of its shared weights, and of those of its phase."""
        shared = self.features.tolist()
        return shared + [index + self.phase * SIZE for index in shared] if self.phase else shared


class Played(NamedTuple):
    choices: list[Described]
    worth: float  # The share of the cards at home under a limit, or else the chance of a win.
    won: float


def play(draw: int, skill: Skill, seed: str, weights: list[float]) -> Played:
    """Always by the best option. The deals are varied enough to do the exploring."""
    random = Random(seed)
    position = Position.deal(random.sample(FULL_DECK, len(FULL_DECK)), draw)
    if skill is Skill.LIMITED:
        position = replace(position, passes=random.choice(_LIMITS[draw]))
    model = BlindModel(position) if skill is Skill.SEEN else DrawingModel(position)
    model.unseen_stock = 0 if skill is Skill.SEEN else sum(model.order)
    table, under, choices = model.table(), Model(position).under, list[Described]()
    while True:
        if skill is Skill.UNSEEN and not model.unseen_stock:
            return Played(choices, chance := _chance_once_seen(position, table), chance)
        is_open = (face_down(table.state) | model.unseen_stock).bit_count() <= 1
        if is_open and ((is_won := _is_winnable(position, table)) or not model.is_limited):
            return Played(choices, is_won, is_won)
        if not (options := model.options(table)):
            return Played(choices, 0, 0)
        option, choice = _best(model, table, options, weights)
        if option.end is End.STOP:
            return Played(choices, choice.secured, choice.secured == 1)
        choices.append(choice)
        if option.end is End.TURN:
            table = model.turned(table, option, under[option.card])
        elif isinstance(model, DrawingModel):
            table = model.drawn(table, option)


def learn(weights: list[float], game: Played, rate: float) -> None:
    """Logistic steps, from the end of the game back."""
    target = game.worth
    for choice in reversed(game.choices):
        indices = choice.indices
        worth = _worth(weights, indices, choice.secured)
        step = rate * (target - worth) / (1 - choice.secured)
        for index in indices:
            weights[index] += step
        target = FORESIGHT * target + (1 - FORESIGHT) * worth


def worth_of(weights: list[float], choice: Described) -> float:
    return _worth(weights, choice.indices, choice.secured)


def _worth(weights: list[float], indices: list[int], sure: float) -> float:
    return sure + (1 - sure) / (1 + exp(-sum([weights[index] for index in indices])))


def _best(
    model: BlindModel, table: BlindTable, options: list[Option], weights: list[float]
) -> tuple[Option, Described]:
    found = []
    for option in options:
        described = array("H", [] if option.end is End.STOP else features(model, table, option))
        choice = Described(described, phase_of(model, option), secured(model, option))
        worth = worth_of(weights, choice) if described else choice.secured
        found.append((worth - _trouble(model, option), option, choice))
    return max(found, key=lambda each: each[0])[1:]


def _trouble(model: BlindModel, option: Option) -> float:
    """Roughly as in `ways`. Were looking free, it would learn of nothing but a stock looked at."""
    if model.is_limited or not model.unseen_stock:
        return 0
    is_obvious = option.end is End.TURN and len(option.plays) == 1 and not option.plays[0][2]
    looking = LOOKING[model.per_tap] if option.end is End.DRAW else 0
    return 0 if is_obvious else COSTS[model.per_tap].detour + looking


def _chance_once_seen(position: Position, table: BlindTable) -> float:
    if face_down(table.state).bit_count() <= 1:
        return _is_winnable(position, table)
    model = BlindModel(position)
    options = result_of(rated(model, table._replace(state=model.settled(table.state))))
    return options[0].chance if options else 0


def _is_winnable(position: Position, table: BlindTable) -> bool:
    """With one card unseen, all are known."""
    truth = LimitedModel(position) if position.passes else Model(position)
    up, locked, home, stock, waste = table.state
    _, locked_at_first, _, _, _ = truth.start
    truth.start = up, locked | face_down(table.state) & locked_at_first, home, stock, waste
    search = Search(truth)
    for _ in zip(search.slices(), range(_ENDGAME_SLICES), strict=False):
        pass
    return search.plan is not None
