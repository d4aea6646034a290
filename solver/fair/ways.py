"""Which way to turn a card is best, once the trouble that each takes is counted."""

from collections.abc import Generator, Iterator
from itertools import product
from operator import attrgetter, mul
from typing import NamedTuple

from solver.fair.chances import Foresight, Rated, chance_of
from solver.fair.options import BlindModel, BlindTable, End, Option
from solver.fair.plans import Effort, effort, needed_steps
from solver.lines.steps import take_step
from solver.model import Plan

# The chance of winning that the player gives up, to be spared each.
COSTS = {
    1: Effort(detour=0.04, plays=0.001, taps=0.003, turns_over=0.01, borrowed=0.01),
    3: Effort(detour=0.015, plays=0.002, taps=0.0025, turns_over=0, borrowed=0.01),
}
# Under a limit a card is a fiftieth, so trouble only settles ties.
_LIMITED_COSTS = Effort(detour=0.0003, plays=0.0001, taps=0, turns_over=0, borrowed=0.0001)
LOOKING = {1: 0.02, 3: 0.01}  # And to be spared a look at more of the stock, where that is free.
MOST_RIVALS = 3  # Ways that get a further look,
RIVALRY = 0.1  # if they are this close to the best.
_MOST_COMPARED = 6


class Way(NamedTuple):
    chance: float
    option: Option
    plan: Plan  # Only the steps that it needs.
    cost: float
    is_obvious: bool  # It is one move.

    @property
    def worth(self) -> float:
        return self.chance - self.cost


def weighing(
    model: BlindModel, options: list[Rated], foresight: Foresight | None
) -> Generator[None, None, list[Way]]:
    """The best first. It has the likeliest of the options, and every obvious way."""
    table = model.table()
    ways = list(obvious_ways(model, table))
    for chance, option in options[:_MOST_COMPARED]:
        if chance > max((way.worth for way in ways), default=-1) - (RIVALRY if foresight else 0):
            way = _way(model, chance, option, needed_steps(model, option))
            ways += [] if way.is_obvious else [way]
    ways.sort(key=attrgetter("worth"), reverse=True)
    rivals = [way for way in ways[:MOST_RIVALS] if way.worth >= ways[0].worth - RIVALRY]
    if foresight and len(rivals) > 1:
        for index, way in enumerate(rivals):
            further = yield from foresight.of(model, table, Rated(way.chance, way.option))
            rivals[index] = way._replace(chance=further)
        ways[: len(rivals)] = sorted(rivals, key=attrgetter("worth"), reverse=True)
    return ways


def obvious_ways(model: BlindModel, table: BlindTable) -> Iterator[Way]:
    for step in product(table.hides, (True, False)):
        if taken := take_step(model, model.start, step):
            option = Option(model.settled(taken[0]), ((0.0, step[0], 0, 0),))
            yield _way(model, chance_of(model, table, option), option, [step])


def _way(model: BlindModel, chance: float, option: Option, plan: Plan) -> Way:
    taken = effort(model, plan)
    taken = taken if option.end is End.TURN else taken._replace(detour=True)
    cost = sum(map(mul, _LIMITED_COSTS if model.is_limited else COSTS[model.per_tap], taken))
    if option.end is End.DRAW and not model.is_limited:
        cost += LOOKING[model.per_tap]
    return Way(chance, option, plan, cost, not taken.detour)
