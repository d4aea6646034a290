"""Fits a line that won a moment ago to the position after a move off it."""

from engine import Line
from engine.moves import HOME
from solver.bits import BIT, PAIR, bare_pairs, each, empty_columns
from solver.lines.steps import take_step
from solver.model import Model, Packed, Plan, PlanStep, fetches, is_won


def mended_plan(model: Model, line: Line) -> Plan | None:
    """The line's cards in the line's order, less what is done already. None if that fails."""
    pending = [(BIT[move.card], move.to == HOME) for move in line if move.card]
    state, plan = model.start, []
    while not is_won(state):
        up, locked, home, stock, _ = state
        # A loose card's move between columns is a hop, which plans leave out.
        if pending:
            card, goes_home = pending[0]
            if not card & (~home if goes_home else locked | stock | home):
                del pending[0]
                continue
        for index, step in enumerate(pending):
            card, goes_home = step
            if index and not goes_home and not card & (locked | stock):
                continue  # A card comes back from home only in its turn.
            if taken := _with_parents(model, state, step):
                del pending[index]
                break
        else:
            # The player may have brought down a card that the line never had to send home.
            steps = (_with_parents(model, state, (card, True)) for card in each(up))
            if not (taken := next((t for t in steps if t and len(t[1]) == 1), None)):
                return None
        state, steps_taken = taken
        plan += steps_taken
    return plan


def _with_parents(model: Model, state: Packed, step: PlanStep) -> tuple[Packed, Plan] | None:
    """Take a step, first fetching back its parent if the player has sent that home."""
    if taken := take_step(model, state, step):
        return taken[0], [step]
    card, goes_home = step
    up, locked, home, stock, _ = state
    if goes_home or not card & (up & locked | stock):
        return None
    bare, empty = bare_pairs(up, locked), empty_columns(up, locked)
    for fetched in fetches(PAIR[card] << 4, bare, home, home, empty)[:1]:
        steps = [*((parent, False) for parent in sorted(each(fetched), reverse=True)), step]
        for each_step in steps:
            if not (taken := take_step(model, state, each_step)):
                return None
            state = taken[0]
        return state, steps
    return None
