"""Which move a hint suggests."""

from collections.abc import Iterable

from engine import Game, Line, Move
from solver.coach.advice import Hint
from solver.coach.jobs import Advise, Job, SendMostHome
from solver.coach.knowledge import Knowledge
from solver.coach.reasons import up_to_goal
from solver.fair.replay import with_only_what_it_needs

_PLAN_SECONDS = 0.5  # To prove that the fair plan still wins,
_OTHER_PLAN_SECONDS = 0.1  # or else one of the next best.


def best_hint(game: Game, known: Knowledge) -> Job[object] | Hint | None:
    return (_plan_or_win if game.deal.rules.stock_is_known else _win_or_most_home)(game, known)


def _plan_or_win(game: Game, known: Knowledge) -> Job[object] | Hint | None:
    """The fair plan if it is proved to win, or else one of the next best, or the solver's."""
    position = game.position
    if known.bounds(game).is_lost(game.cursor):
        return None
    if job := known.lacks(Advise(position)):
        return job
    advice = known.advice(position)
    fair = Hint(advice.moves, passes_up=_passed_up(advice.moves, advice.others))
    if advice.moves and not known.peeks:
        return fair._replace(chance=advice.chance)
    for plan in filter(None, (advice.moves, *sorted(advice.others, key=lambda o: len(o) > 1))):
        is_fair = plan is advice.moves
        if known.wins(end := position.after(plan)):
            return fair if is_fair else _peeking(plan, game, known)
        if job := known.to_solve(end, _PLAN_SECONDS if is_fair else _OTHER_PLAN_SECONDS, game):
            return job
    if (line := known.line(position)) and position.is_open:
        return Hint(line)
    if line:
        plan = with_only_what_it_needs(position, whole := up_to_goal(position, line))
        end = position.after(plan)
        if plan != whole and (job := known.to_solve(end, _OTHER_PLAN_SECONDS, game)):
            return job
        return _peeking(plan if known.wins(end) else whole, game, known)
    unproved = fair._replace(is_unproved=True) if advice.moves else None
    return known.to_solve(position, near=game) or unproved


def _peeking(plan: Line, game: Game, known: Knowledge) -> Hint:
    position, advice = game.position, known.advice(game.position)
    plans = (advice.moves, *advice.others)
    losing = [each for each in plans if known.wins(position.after(each)) is False]
    return Hint(plan, relies_on_a_hidden_card=True, passes_up=_passed_up(plan, losing))


def _passed_up(plan: Line, others: Iterable[Line]) -> Move | None:
    return next((other[0] for other in others if len(other) == 1 < len(plan)), None)


def _win_or_most_home(game: Game, known: Knowledge) -> Job[object] | Hint | None:
    """The fair player would need to know the stock, so these rest on every card."""
    position, is_lost = game.position, known.bounds(game).is_lost(game.cursor)
    if line := known.line(position):
        return Hint(up_to_goal(position, line))
    if known.peeks and (most := known.answer(SendMostHome(position))):
        plan = up_to_goal(position, most.moves)
        return Hint(plan, cards_home=most.cards) if plan else None
    job = None if is_lost else known.to_solve(position, near=game)
    return job or known.lacks(SendMostHome(position))
