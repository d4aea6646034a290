"""From an option to the steps that a person would take.

The model sends every loose card home and fetches it back if need be, and it counts no taps. A plan
keeps only the steps that its option needs. Then it adds what anyone would play in passing.
"""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from solver.bits import ACES, PAIR, WANTED_AND_SAFE, each
from solver.fair.chances import chance_of
from solver.fair.options import BlindModel, BlindTable, End, Option
from solver.lines.steps import take_step
from solver.model import PASS, Packed, Plan, PlanStep

HARMLESS = 0.02  # The chance that a plan may give up, to spare a later trip through the stock.
_ACES_AND_TWOS = ACES | ACES << 4


class Effort(NamedTuple):
    """What a plan takes, or what each of those things costs."""

    detour: float  # Anything but one move that turns a card.
    plays: float  # Steps other than those home, which every win needs.
    taps: float
    turns_over: float  # Of the waste. In Draw 1 that costs 100.
    borrowed: float  # Cards that come back from home.


class _Walk(NamedTuple):
    states: list[Packed]  # Before each step.
    taps: list[int]
    last: Packed  # After the last.
    end: Packed  # That, settled.


def needed_steps(model: BlindModel, option: Option) -> Plan:
    """If the option turns a card, the last step does that."""
    plan: Plan = []
    state = model.root(plan)
    for play in option.plays:
        state = model.after(state, play, plan)
    if turns := option.end is End.TURN:
        del plan[max(index for index, (card, _) in enumerate(plan) if card == option.card) + 1 :]

    def is_as_good(plan: Plan) -> bool:
        """What settling would do can wait, unless a draw would bury it or the game is over."""
        if not (walk := _walk(model, plan)) or walk.end != state:
            return False
        return turns or (walk.last[3] == state[3] if option.end is End.DRAW else walk.last == state)

    while (shorter := next(filter(is_as_good, _shortened(plan, turns)), None)) is not None:
        plan = shorter
    return plan


def effort(model: BlindModel, plan: Plan) -> Effort:
    walk = _walk(model, plan)
    assert walk
    turns_over = borrowed = 0
    for (card, _), (_, _, home, stock, waste), taps in zip(plan, *walk[:2], strict=True):
        turns_over += taps * model.per_tap >= stock.bit_count() - waste % PASS + model.per_tap
        borrowed += bool(card & home)
    plays, taps = sum(not goes_home for _, goes_home in plan), sum(walk.taps)
    return Effort(len(plan) > 1 or taps > 0, plays, taps, turns_over, borrowed)


def with_steps_in_passing(model: BlindModel, table: BlindTable, option: Option, plan: Plan) -> Plan:
    """Any that cost no tap and next to no chance. In Draw 3 the stock is too touchy for a guess."""
    least = chance_of(model, table, option) - HARMLESS if model.draw == 1 else inf
    walk, index = _walk(model, plan), 0
    while walk and index < len(plan):
        for step in _in_passing(model, walk.states[index], walk.taps[index]):
            if (step[0], not step[1]) in plan[index:]:
                continue  # The plan has another use for it.
            longer = [*plan[:index], step, *(later for later in plan[index:] if later != step)]
            tried = _walk(model, longer)
            if not tried or sum(tried.taps) > sum(walk.taps):
                continue
            ended = option._replace(state=tried.end)
            if tried.end == walk.end or chance_of(model, table, ended) >= least:
                plan, walk = longer, tried
                break
        index += 1
    while option.end is End.DRAW and (walk := _walk(model, plan)):  # Column cards, before the tap.
        if not (steps := [s for s in _in_passing(model, walk.last, 0) if s[0] & walk.last[0]]):
            break
        plan = [*plan, steps[0]]
    return plan


def _in_passing(model: BlindModel, state: Packed, taps: int) -> list[PlanStep]:
    """Nearest first. A column card goes home only if no card can need it as a parent."""
    up, locked, home, stock, _ = state
    wanted = WANTED_AND_SAFE[home][0]
    steps = [
        (card, True)
        for card in each(wanted & up & ~locked)
        if card & _ACES_AND_TWOS or not PAIR[card] >> 4 & ~home
    ]
    steps += [(card, bool(card & wanted)) for card in each(stock & ~model.unseen_stock)]
    taken = [(way[1], step) for step in steps if (way := take_step(model, state, step))]
    return [step for needed, step in sorted(taken) if needed <= taps]


def _walk(model: BlindModel, plan: Plan) -> _Walk | None:
    """None unless the plan is legal."""
    state, states, taps = model.start, [], []
    for step in plan:
        if not (taken := take_step(model, state, step)):
            return None
        states.append(state)
        taps.append(taken[1])
        state = taken[0]
    return _Walk(states, taps, state, model.settled(state))


def _shortened(plan: Plan, keeps_its_last: bool) -> Iterator[Plan]:
    """Without one step, or with a card's two steps made none or one."""
    for index in reversed(range(len(plan) - keeps_its_last)):
        before, (card, _), after = plan[:index], plan[index], plan[index + 1 :]
        yield before + after
        for later, step in enumerate(after[: len(after) - keeps_its_last]):
            if step[0] == card:
                yield before + after[:later] + after[later + 1 :]
                yield [*before, step, *after[:later], *after[later + 1 :]]
