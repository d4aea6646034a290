"""The best that can be done in a game that cannot be won."""

from collections.abc import Generator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from engine import Line, Position
from engine.cards import FULL_DECK
from solver.limited import LimitedModel
from solver.lines.moves import moves_of
from solver.lines.shorten import shorten
from solver.lines.steps import after_steps
from solver.model import PASS, Model, Packed, Plan, Play
from solver.search import Search
from solver.solving import MOST_NODES, Clock


class MostHome(NamedTuple):
    moves: Line  # The engine has replayed them.
    cards: int  # At home after them.
    is_proved: bool  # No moves send more.


class _NeverSpent(LimitedModel):
    """With no limit. Each play gives the next pass back, and a second would bring nothing new."""

    def __init__(self, position: Position, goal: int) -> None:
        super().__init__(replace(position, passes=2), goal)

    def after(self, state: Packed, play: Play, log: Plan | None = None) -> Packed:
        up, locked, home, stock, cursor = super().after(state, play, log)
        waste = cursor % PASS
        return up, locked, home, stock, 2 * PASS + (waste if waste % self.per_tap else 0)


def sending_most_home(
    position: Position, seconds: float, clock: Clock
) -> Generator[None, None, MostHome]:
    """Searches for one card more than the best so far, until that fails or time is up."""
    until, cards = clock() + seconds, sum(position.foundations)
    best: Plan = []
    is_proved, model = True, LimitedModel if position.passes else _NeverSpent
    while cards < len(FULL_DECK):
        search = Search(model(position, cards + 1), partial(_has_more_home, cards))
        for _ in search.slices():
            if clock() >= until or search.nodes >= MOST_NODES:
                is_proved = False
                break
            yield
        if search.plan is None:
            break
        best, cards = search.plan, sum(moves_of(position, search.plan)[1].foundations)
    plain = Model(position)
    moves, _ = moves_of(position, _without_idle_steps(plain, (yield from shorten(plain, best))))
    return MostHome(moves, sum(position.after(moves).foundations), is_proved)


def _without_idle_steps(model: Model, plan: Plan) -> Plan:
    """Only the cards at home matter, so any other step must be needed by a later one."""
    for index in reversed(range(len(plan))):
        _, goes_home = plan[index]
        shorter = plan[:index] + plan[index + 1 :]
        if not goes_home and after_steps(model, model.start, shorter):
            return _without_idle_steps(model, shorter)
    return plan


def _has_more_home(cards: int, state: Packed) -> bool:
    _, _, home, _, _ = state
    return home.bit_count() > cards
