"""Looks for a short win among many lines at once, counting taps as a person would.

A beam keeps only the best few states at each depth, so by itself it may run into a dead end. The
states of a plan known to win are therefore always kept in it.
"""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from engine import Position
from engine.cards import FULL_DECK
from engine.stock import taps_to_reach
from solver.bits import BIT, PAIR, each
from solver.lines.steps import take_step
from solver.model import Model, Packed, Plan, Play, is_won


@dataclass(frozen=True)
class Weights:
    """Guesses at how many moves things will cost later. Fitted on shuffles."""

    width: int
    most_taps: int  # For one card.
    locked: float  # For each locked card,
    depth: float  # again for each card that it hides,
    lower: float  # and again for each of those that is of a lower rank.
    base: float  # In place of all three, for one at a column's base.
    stock: float  # For each card in the stock or the waste,
    waste: float  # and again for one in the waste.
    rival: float  # For putting a stock card where its locked twin might have gone.
    fetch: float  # For each card brought back from home; often it need never have gone.


WEIGHTS = {
    1: Weights(
        width=36,
        most_taps=12,
        locked=0.1,
        depth=0.15,
        lower=0.4,
        base=-0.25,
        stock=0.7,
        waste=0.95,
        rival=0.3,
        fetch=1.0,
    ),
    3: Weights(
        width=40,
        most_taps=12,
        locked=0.3,
        depth=0.2,
        lower=0.45,
        base=-0.3,
        stock=1.15,
        waste=0.4,
        rival=0.3,
        fetch=1.25,
    ),
}
# The first beam hurries through the stock. Where that leads to many passes, this one is patient.
_LONG_IN_DRAW_1 = 140
_PATIENT = replace(
    WEIGHTS[1], width=150, most_taps=25, locked=0.6, depth=0.4, lower=0.6, stock=0.2, rival=1.0
)


class _Node(NamedTuple):
    state: Packed
    cost: float  # Moves so far, less the 52 that every line needs.
    penalty: float
    parent: "_Node | None"
    how: Play | int  # The move from the parent, or how many steps of the known plan lead here.


class _TappedModel(Model):
    """Both modes played card by card from the waste, whose true size is kept."""

    def __init__(self, position: Position, most_taps: int) -> None:
        super().__init__(position)
        self._most_taps = most_taps
        self.draw = 3
        self._reach: dict[int, dict[int, tuple[int, int]]] = {}

    def reach(self, stock: int, waste: int) -> dict[int, tuple[int, int]]:
        """For each card near enough: the taps to it, and the waste's size once it is taken."""
        key = stock << 5 | waste
        if key not in self._reach:
            cards = [card for card in self.order if card & stock]
            self._reach[key] = {
                cards[before]: (taps, before)
                for before, taps in _within_reach(waste, len(cards), self.per_tap, self._most_taps)
            }
        return self._reach[key]

    def playable(self, stock: int, waste: int) -> int:
        return sum(self.reach(stock, waste))

    def after(self, state: Packed, play: Play, log: Plan | None = None) -> Packed:
        _, _, _, stock, waste = state
        _, card, _, _ = play
        if card & stock:
            waste = self.reach(stock, waste)[card][1]
        return (*super().after(state, play, log)[:4], waste)

    def _forced_stock_card(self, safe: int, stock: int, waste: int) -> int:
        return 0


@cache
def _within_reach(waste: int, size: int, draw: int, most: int) -> list[tuple[int, int]]:
    taps = [(place, taps_to_reach(place + 1, waste, size, draw)) for place in range(size)]
    return [(place, count) for place, count in taps if count is not None and count <= most]


def shorter_plan(position: Position, known: Plan) -> Generator[None, None, Plan]:
    """The best plan that a beam finds, which may be the known one."""
    plan = yield from _beam(position, known, WEIGHTS[position.draw])
    is_long = _spine(Model(position), plan)[-1].cost + len(FULL_DECK) > _LONG_IN_DRAW_1
    return (yield from _beam(position, plan, _PATIENT)) if is_long and position.draw == 1 else plan


def _beam(position: Position, known: Plan, weights: Weights) -> Generator[None, None, Plan]:
    model = _TappedModel(position, weights.most_taps)
    per_tap = 1 / position.draw
    value = _locked_values(position, weights)
    guesses: dict[int, float] = {}
    in_stock, in_waste = weights.stock + per_tap, weights.waste - per_tap

    spine = _spine(Model(position), known)
    best = spine[-1]
    beam: list[_Node] = []
    lowest_cost: dict[Packed, float] = {}
    depth = 0
    while beam or depth < len(spine):
        beam += spine[depth : depth + 1]
        depth += 1
        options = []
        for node in beam:
            state, cost, penalty, _, _ = node
            _, locked, _, stock, waste = state
            if locked not in guesses:
                guesses[locked] = sum([value[card] for card in each(locked)])
            outlook = penalty + guesses[locked] + in_stock * stock.bit_count()
            reach = model.reach(stock, waste)
            for play in model.plays(state):
                _, card, fetched, sent = play
                paid = cost + (not sent)
                if fetched:
                    paid += weights.fetch * fetched.bit_count()
                risk = 0.0
                if card & stock:
                    taps, left = reach[card]
                    paid += taps
                    if not sent and PAIR[card] & locked:
                        risk = weights.rival
                    rank = paid + outlook + risk - in_stock + in_waste * left
                else:
                    rank = (
                        paid + outlook + in_waste * waste - (value[card] if card & locked else -1)
                    )
                options.append((rank, paid, risk, node, play))
        yield
        options.sort(key=itemgetter(0))
        beam = []
        for _, paid, risk, node, play in options:
            if paid >= best.cost:
                continue
            state = model.after(node.state, play)
            if paid < lowest_cost.get(state, best.cost):
                lowest_cost[state] = paid
                child = _Node(state, paid, node.penalty + risk, node, play)
                if is_won(state):
                    best = child
                    continue
                beam.append(child)
                if len(beam) == weights.width:
                    break
        yield
    return _trace(model, best, known)


def _locked_values(position: Position, weights: Weights) -> dict[int, float]:
    """What each locked card adds to the guess."""
    values = {}
    for column in position.columns:
        for depth, card in enumerate(column.down + column.up[:1]):
            lower = sum(hidden.rank < card.rank for hidden in column.down[:depth])
            cover = weights.locked + weights.depth * depth + weights.lower * lower
            values[BIT[card]] = cover if depth else weights.base
    return values


def _spine(model: Model, plan: Plan) -> list[_Node]:
    """The known plan's start, its states after each card that leaves its place, and its end."""
    state, cost = model.start, 0
    nodes = [_Node(state, cost, 0, None, 0)]
    for count, step in enumerate(plan, 1):
        card, goes_home = step
        _, locked, home, stock, _ = state
        taken = take_step(model, state, step)
        assert taken
        state = taken[0]
        cost += taken[1] + (0 if goes_home else 2 if card & home else 1)
        if card & (locked | stock) or count == len(plan):
            nodes.append(_Node(state, cost, 0, None, count))
    return nodes


def _trace(model: Model, node: _Node, known: Plan) -> Plan:
    steps: Plan = []
    while not isinstance(node.how, int):
        assert node.parent
        log: Plan = []
        model.after(node.parent.state, node.how, log)
        steps, node = log + steps, node.parent
    return known[: node.how] + steps
