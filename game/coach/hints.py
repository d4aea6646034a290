"""Asking for a hint, and showing it."""

from dataclasses import replace

from engine import Help
from game.coach import losses
from game.play import moves
from game.state import News, State, Step
from game.state.cues import Request
from game.state.events import Hinted
from solver.coach.advice import Hint
from solver.coach.hints import best_hint
from solver.coach.jobs import Job
from solver.coach.knowledge import Knowledge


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
    is_tapping = game.cursor and not game.entries[game.cursor - 1].move.card
    return state.cues.hint or (plan if is_tapping else None)


def can_run_stock(state: State) -> bool:
    return state.takes_moves and bool((hint := in_words(state)) and hint.taps)


def run_stock(state: State) -> Step:
    assert state.cues.plan
    step = moves.tap_stock(state, state.cues.plan.taps)
    return step.then(suggest, rest) if (rest := step.state.cues.plan) else step


def for_next_hint(state: State, known: Knowledge) -> Job[object] | None:
    """The job that works out a hint ahead, for a player who is likely to ask."""
    game, plan = state.game, state.cues.plan
    is_likely = (
        state.is_in_play
        and (Help.HINT in game.help or not game.touched)
        and not (plan or game.lost)
    )
    return (
        found
        if is_likely and isinstance(found := best_hint(game, known, state.unseen_stock), Job)
        else None
    )


def decide(state: State, known: Knowledge) -> Job[object] | Step:
    game, found = state.game, best_hint(state.game, known, state.unseen_stock)
    if isinstance(found, Job):
        return found
    if found:
        return suggest(state, found)
    if known.bounds(game).is_lost(game.cursor):
        return Step(losses.tell(state.helped_by(Help.HINT)))
    return Step(
        replace(state, notice=News.NO_MORE_SEEN if game.position.passes else News.NO_LINE_TO_SHOW)
    )


def do_without(state: State) -> Step:
    """The fair player's weights could not be fetched, so whatever was asked for is given up."""
    return Step(replace(state.with_cues(request=None), notice=News.NO_COACH))
