"""Advice as a coach gives it, with a reason that can be shown for every step and every wait."""

from engine import Position
from solver.fair.ideas import hidden_under, shut_by
from solver.fair.player import Advice
from solver.fair.replay import blind, with_only_what_it_needs


def plainest(position: Position, advice: Advice) -> Advice:
    """Puts first a move that turns a card at once, unless it would shut a card out of the plan."""
    if position.is_open or not advice.moves:
        return advice
    table, given = blind(position), (advice.moves, *advice.others)
    plans = [with_only_what_it_needs(table, plan) for plan in given]
    harmless = [plan for plan in plans if len(plan) == 1 and not shut_by(table, plan[0], plans[0])]
    harmless.sort(key=lambda plan: -hidden_under(table, plan[0].card))  # As the course teaches.
    best, *others = dict.fromkeys([*harmless[:1], *plans])
    return Advice(best, advice.chance, tuple(others))
