"""Which move a hint suggests."""

from collections.abc import Iterable

from engine import Card, Game, Line, Move, Position
from solver.coach.advice import Hint
from solver.coach.jobs import ASKED_SECONDS, Advise, Job, SendMostHome
from solver.coach.knowledge import Knowledge
from solver.coach.reasons import up_to_goal
from solver.fair.player import Advice
from solver.fair.replay import with_only_what_it_needs

_PLAN_SECONDS = 0.5  # To prove that the fair plan still wins,
_OTHER_PLAN_SECONDS = 0.1  # or else one of the next best.

_Found = Job[object] | Hint | None


def best_hint(game: Game, known: Knowledge, unseen: frozenset[Card]) -> _Found:
    """`unseen` are the stock cards that the fair player is not to know."""
    found = _best(game, known, unseen)
    if isinstance(found, Hint) and game.deal.rules.is_open:
        return found._replace(relies_on_a_hidden_card=False, passes_up=None)
    return found


def _best(game: Game, known: Knowledge, unseen: frozenset[Card]) -> _Found:
    position, is_lost = game.position, known.bounds(game).is_lost(game.cursor)
    is_for_cards = game.deal.rules.pays_by_the_card
    if is_lost and not is_for_cards:
        return None
    if job := known.lacks(Advise(position, unseen)):
        return job
    advice = known.advice(position, unseen)
    fair = Hint(advice.moves, passes_up=_passed_up(position, advice.moves, advice.others))
    if advice.moves and not known.peeks:
        return fair._replace(chance=advice.chance, cards=advice.cards if is_for_cards else None)
    if not is_for_cards:
        unproved = fair._replace(is_unproved=True) if advice.moves else None
        return _that_wins(game, known, advice, fair) or unproved
    # A game that cannot be won still has cards to send home.
    if job := None if is_lost else known.to_solve(position, _PLAN_SECONDS, game):
        return job
    if known.wins(position) or known.bounds(game).last_won >= game.cursor:
        return _that_wins(game, known, advice, fair)
    is_blind = advice.moves and not game.deal.rules.is_open
    return fair if is_blind else _most_home(position, known)


def _that_wins(game: Game, known: Knowledge, advice: Advice, fair: Hint) -> _Found:
    """The fair plan if it is proved to win, or else one of the next best, or the solver's."""
    position = game.position
    for plan in filter(None, (advice.moves, *sorted(advice.others, key=lambda o: len(o) > 1))):
        is_fair = plan is advice.moves
        if known.wins(end := position.after(plan)):
            return fair if is_fair else _peeking(plan, position, known, advice)
        if job := known.to_solve(end, _PLAN_SECONDS if is_fair else _OTHER_PLAN_SECONDS, game):
            return job
    if (line := known.line(position)) and position.is_open:
        return Hint(line)
    if not line:
        return known.to_solve(position, ASKED_SECONDS, game)
    plan = whole = up_to_goal(position, line)
    if position.until_a_turn(whole):
        plan = with_only_what_it_needs(position, whole)
    end = position.after(plan)
    if plan != whole and (job := known.to_solve(end, _OTHER_PLAN_SECONDS, game)):
        return job
    return _peeking(plan if known.wins(end) else whole, position, known, advice)


def _peeking(plan: Line, position: Position, known: Knowledge, advice: Advice) -> Hint:
    plans = (advice.moves, *advice.others)
    losing = [each for each in plans if known.wins(position.after(each)) is False]
    return Hint(plan, relies_on_a_hidden_card=True, passes_up=_passed_up(position, plan, losing))


def _passed_up(position: Position, plan: Line, others: Iterable[Line]) -> Move | None:
    at_once = (other[0] for other in others if len(other) == 1 and position.turned_by(other[0]))
    return next(at_once, None) if plan and not position.turned_by(plan[0]) else None


def _most_home(position: Position, known: Knowledge) -> _Found:
    """Where the fair player would stop, the solver may know of more."""
    if not (most := known.answer(SendMostHome(position))):
        return known.lacks(SendMostHome(position))
    is_peeking = bool(position.until_a_turn(most.moves)) and not position.is_open
    more = most.cards - sum(position.foundations)
    plan = up_to_goal(position, most.moves)
    return Hint(plan, relies_on_a_hidden_card=is_peeking, more_cards=more) if plan else None
