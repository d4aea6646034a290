"""Which move a hint suggests."""

from dataclasses import replace

from app.coach import losses
from app.solving.jobs import Advise, Job, SendMostHome
from app.solving.knowledge import Knowledge
from app.state import State, Step
from app.state.advice import Hint
from app.state.cues import Request
from app.state.events import Hinted
from app.state.notices import News
from engine.game import Game, Help
from solver import Verdict

_PLAN_SECONDS = 0.5  # To prove that a fair plan still wins.


def ask(state: State, peeks: bool | None = None) -> Step:
    return Step(state.cleared().with_cues(request=Request(_decide, peeks=peeks)))


def suggest(state: State, hint: Hint) -> Step:
    return Step(state.helped_by(Help.HINT).with_cues(hint=hint), Hinted(hint.move))


def for_next_hint(state: State, known: Knowledge) -> Job[object] | None:
    """It is worked out ahead for a player who is likely to ask."""
    game = state.game
    is_likely = state.is_in_play and (Help.HINT in game.help or not game.touched)
    return found if is_likely and isinstance(found := _best(game, known), Job) else None


def _decide(state: State, known: Knowledge) -> Job[object] | Step:
    game, found = state.game, _best(state.game, known)
    if isinstance(found, Job):
        return found
    if found:
        return suggest(
            replace(state, notice=News.HINT_UNPROVED) if found.is_unproved else state, found
        )
    if known.bounds(game).is_lost(game.cursor):
        return Step(losses.tell(state.helped_by(Help.HINT)))
    can_advise = known.peeks or game.deal.rules.stock_is_known
    return Step(replace(state, notice=News.NO_LINE_TO_SHOW if can_advise else News.NO_FAIR_PLAY))


def _best(game: Game, known: Knowledge) -> Job[object] | Hint | None:
    return (_plan_or_win if game.deal.rules.stock_is_known else _win_or_most_home)(game, known)


def _plan_or_win(game: Game, known: Knowledge) -> Job[object] | Hint | None:
    """The fair plan, unless it is not proved to win and another line is."""
    position = game.position
    if known.bounds(game).is_lost(game.cursor):
        return None
    if job := known.lacks(Advise(position)):
        return job
    if plan := known.advice(position).moves:
        if not known.peeks:
            return Hint(plan, chance=known.advice(position).chance)
        if known.verdict(end := position.after(plan)) is Verdict.WINNABLE:
            return Hint(plan)
        if job := known.to_solve(end, _PLAN_SECONDS, near=game):
            return job
    if line := known.line(position):
        return Hint(line, relies_on_a_hidden_card=position.face_down > 1)
    return known.to_solve(position, near=game) or (Hint(plan, is_unproved=True) if plan else None)


def _win_or_most_home(game: Game, known: Knowledge) -> Job[object] | Hint | None:
    """The fair player would need to know the stock, so these rest on every card."""
    position, is_lost = game.position, known.bounds(game).is_lost(game.cursor)
    if line := known.line(position):
        return Hint(line)
    if known.peeks and (most := known.answer(SendMostHome(position))):
        return Hint(most.moves, cards_home=most.cards) if most.moves else None
    job = None if is_lost else known.to_solve(position, near=game)
    return job or known.lacks(SendMostHome(position))
