"""Plans, played one step at a time. Here a state holds the waste's true size, since taps count."""

from engine.stock import taps_to_reach
from solver.bits import KINGS, WANTED_AND_SAFE, bare_pairs, empty_columns, successors
from solver.model import PASS, Model, Packed, Plan, PlanStep


def take_step(model: Model, state: Packed, step: PlanStep) -> tuple[Packed, int] | None:
    """The state after a step and the taps that it needs, or None if it is illegal."""
    up, locked, home, stock, waste = state
    card, goes_home = step
    if goes_home:
        if not card & WANTED_AND_SAFE[home][0] & (stock | up):
            return None
        if card & up and not card & bare_pairs(up, locked):
            return None
    elif card & home:
        if successors(card) & home:
            return None
    elif not card & (stock | up & locked):
        return None
    if not goes_home and not (
        empty_columns(up, locked) if card & KINGS else card & bare_pairs(up, locked) >> 4
    ):
        return None

    taps: int | None = 0
    if card & stock:
        before = (stock & model.earlier[card]).bit_count()
        passes, waste = divmod(waste, PASS)
        size = stock.bit_count()
        taps = taps_to_reach(before + 1, waste, size, model.per_tap)
        if (
            passes and taps and taps > -((waste - size) // model.per_tap)
        ):  # It turns the waste over.
            passes, taps = passes - 1, taps if passes > 1 else None
        stock, waste = stock ^ card, before + passes * PASS
    elif card & locked:
        locked ^= model.frees[card]
        up |= model.under[card]
    if taps is None:
        return None
    if goes_home:
        return (up & ~card, locked, home | card, stock, waste), taps
    return (up | card, locked, home & ~card, stock, waste), taps


def after_steps(model: Model, state: Packed, steps: Plan) -> Packed | None:
    """None if they are illegal."""
    for step in steps:
        if not (taken := take_step(model, state, step)):
            return None
        state, _ = taken
    return state
