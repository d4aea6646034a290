"""Which move a hint suggests."""

from collections.abc import Iterable
from dataclasses import replace

from app.coach import losses
from app.coach.reasons import up_to_goal
from app.play import moves
from app.solving.jobs import Advise, Job, SendMostHome
from app.solving.knowledge import Knowledge
from app.state import State, Step
from app.state.advice import Hint
from app.state.cues import Request
from app.state.events import Hinted
from app.state.notices import News
from engine.game import Game, Help
from engine.moves import Line, Move

_PLAN_SECONDS = 0.5  # To prove that the fair plan still wins,
_OTHER_PLAN_SECONDS = 0.1  # or else one of the next best.


def ask(state: State, request: Request | None = None) -> Step:
    if plan := state.cues.plan:
        return suggest(state.cleared(), plan)
    return Step(state.cleared().with_cues(request=request or Request(decide)))


def suggest(state: State, hint: Hint) -> Step:
    state = replace(state, notice=News.HINT_UNPROVED) if hint.is_unproved else state
    state = replace(state, hinted={**state.hinted, state.game.position: hint.move})
    return Step(state.helped_by(Help.HINT).with_cues(hint=hint, plan=hint), Hinted(hint.move))


def in_words(state: State) -> Hint | None:
    """A hint's words go on counting down while the player taps the stock for its card."""
    game, plan = state.game, state.cues.plan
    return state.cues.hint or (
        plan if plan and not game.entries[game.cursor - 1].move.card else None
    )


def can_run_stock(state: State) -> bool:
    return state.takes_moves and bool((hint := in_words(state)) and hint.taps)


def run_stock(state: State) -> Step:
    assert state.cues.plan
    step = moves.tap_stock(state, state.cues.plan.taps)
    return step.then(suggest, rest) if (rest := step.state.cues.plan) else step


def for_next_hint(state: State, known: Knowledge) -> Job[object] | None:
    """It is worked out ahead for a player who is likely to ask."""
    game, plan = state.game, state.cues.plan
    is_likely = (
        state.is_in_play
        and (Help.HINT in game.help or not game.touched)
        and not (plan or game.lost)
    )
    return found if is_likely and isinstance(found := best(game, known), Job) else None


def decide(state: State, known: Knowledge) -> Job[object] | Step:
    game, found = state.game, best(state.game, known)
    if isinstance(found, Job):
        return found
    if found:
        return suggest(state, found)
    if known.bounds(game).is_lost(game.cursor):
        return Step(losses.tell(state.helped_by(Help.HINT)))
    can_advise = known.peeks or game.deal.rules.stock_is_known
    return Step(replace(state, notice=News.NO_LINE_TO_SHOW if can_advise else News.NO_FAIR_PLAY))


def best(game: Game, known: Knowledge) -> Job[object] | Hint | None:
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
    if line := known.line(position):
        return (
            _peeking(up_to_goal(position, line), game, known)
            if position.face_down > 1
            else Hint(line)
        )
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
