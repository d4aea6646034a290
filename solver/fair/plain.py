"""Advice as a coach gives it, with a reason that can be shown for every step and every wait."""

from dataclasses import replace

from engine import Line, Position
from solver.fair.ideas import hidden_under, shut_by
from solver.fair.player import Advice
from solver.fair.replay import blind, with_only_what_it_needs
from solver.fair.sight import Sight


def plainest(sight: Sight, advice: Advice) -> Advice:
    """Puts first a move that turns a card at once, unless it would shut a card out of the plan."""
    if sight.is_open or not advice.moves:
        return advice
    table = blind(sight.stand_in())
    plans = [_trimmed(sight, table, plan) for plan in (advice.moves, *advice.others)]
    at_once = [plan for plan in plans if len(plan) == 1 and table.turned_by(plan[0])]
    harmless = [plan for plan in at_once if not shut_by(table, plan[0], plans[0])]
    harmless.sort(key=lambda plan: -hidden_under(table, plan[0].card))  # As the course teaches.
    best, *others = dict.fromkeys([*harmless[:1], *plans])
    return replace(advice, moves=best, others=tuple(others))


def _trimmed(sight: Sight, table: Position, plan: Line) -> Line:
    """Under a limit a step may be there to save a card, and so none is dropped."""
    if sight.passes or not table.until_a_turn(plan):
        return plan
    shorter = with_only_what_it_needs(table, plan)
    return shorter if sight.until_news(shorter) == shorter else plan
