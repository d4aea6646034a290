"""Hints, and telling the player that a game is lost."""

from dataclasses import replace

from app.coach.progress import is_dead_end, useful_move
from app.coach.reasons import reason_for
from app.state import State, Step
from app.state.advice import Hint
from app.state.events import Hinted
from app.state.modes import Playing, Request
from app.state.notices import Lost, News
from engine.game import Help
from engine.moves import Line
from solver import Verdict


def ask(state: State, request: Request) -> Step:
    """The coach grants it as soon as the solver has found out enough."""
    return Step(replace(state.cleared(), mode=Playing(request=request)))


def give_hint(state: State, line: Line) -> Step:
    """`line` wins from here, or is empty if no win is known."""
    state, position = state.helped_by(Help.HINT), state.game.position
    if line:
        return suggest(state, Hint(line[0], reason_for(position, line)))
    if is_lost(state):
        return tell_loss(state)
    state = replace(state, notice=News.HINT_UNPROVED)
    move = useful_move(position)
    return suggest(state, Hint(move)) if move else Step(state)


def suggest(state: State, hint: Hint) -> Step:
    return Step(replace(state, mode=replace(state.playing, hint=hint)), Hinted(hint.move))


def is_lost(state: State) -> bool:
    return state.findings.bounds.verdict(state.game.cursor) is Verdict.UNWINNABLE


def tell_loss(state: State) -> Step:
    stuck = is_dead_end(state.game.position)
    return Step(replace(state, notice=Lost(stuck), dead_end_told=state.dead_end_told or stuck))


def watch_for_dead_end(state: State) -> Step:
    """A loss is told unasked only once, and only when there is nothing left to try."""
    if not is_lost(state):
        return Step(replace(state, dead_end_told=False) if state.dead_end_told else state)
    idle = isinstance(state.mode, Playing) and state.notice in (None, News.PRACTICE)
    if idle and not (state.dead_end_told or state.playing.request):
        return tell_loss(state) if is_dead_end(state.game.position) else Step(state)
    return Step(state)
