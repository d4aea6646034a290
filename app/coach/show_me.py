"""Show me: the solver plays a winning line on a copy, which the player can take over."""

from dataclasses import replace

from app.coach import hints, review
from app.coach.reasons import reason_for, seen_in_stock, up_to_goal
from app.play import dialogs, looking, moves
from app.state import State, Step
from app.state.advice import Reason
from app.state.dialogs import Dialog
from app.state.events import TookBack
from app.state.modes import Request, Reviewing, Showing
from app.state.notices import News
from engine.game import Actor, Help
from engine.moves import Line


def can_ask(state: State) -> bool:
    reviewing_a_win = state.shown.cursor <= state.findings.bounds.last_won
    return state.takes_moves or (review.can_play_from_here(state) and reviewing_a_win)


def offer(state: State) -> Step:
    """The player is asked first if it would end a streak."""
    row = state.log.find(state.game.id)
    if state.game.practice or (row and row.won):
        return ask(state)
    return dialogs.open_dialog(state, Dialog.CONFIRM_SHOW_ME)


def ask(state: State) -> Step:
    step = Step(state) if state.takes_moves else review.play_from_here(state)
    return step.then(hints.ask, Request.SHOW_ME)


def start(state: State, line: Line) -> Step:
    """`line` wins from here, or is empty if no win is known."""
    if line:
        state = looking.look_at(state, state.game, Help.SHOW_ME)
        copy = replace(state.game, id=0, started=False, practice=True)
        return Step(replace(state, game=copy, mode=Showing(line)))
    if state.away:
        state = replace(state, mode=Reviewing(state.game.cursor))
    elif hints.is_lost(state):
        return hints.tell_loss(state.helped_by(Help.HINT))
    return Step(replace(state, notice=News.NO_LINE_TO_SHOW))


def play_next(state: State, count: int = 1) -> Step:
    mode = _showing(state)
    step = moves.advance(state, state.game.play(mode.rest[:count], Actor.SOLVER))
    if step.state.game.won:
        return step
    return Step(replace(step.state, mode=replace(mode, shown=mode.shown + count)), *step.events)


def can_step_back(state: State) -> bool:
    return isinstance(state.mode, Showing) and state.mode.shown > 0


def step_back(state: State) -> Step:
    mode, game = _showing(state), state.game.go_to(state.game.cursor - 1)
    mode = replace(mode, shown=mode.shown - 1, running=False)
    return Step(replace(state, game=game, mode=mode), TookBack(game.entries[game.cursor]))


def skip_to_key_move(state: State) -> Step:
    """To just before the next move that turns a card, or else the last move."""
    rest = _showing(state).rest
    after = state.game.position.play(rest[0])
    count = len(up_to_goal(after, rest[1:])) if after.face_down else len(rest) - 1
    step = set_running(state, running=False).then(play_next, max(count, 1))
    return Step(step.state, *step.events[-1:])


def caption(state: State) -> Reason | None:
    """Of the next move."""
    if not isinstance(state.mode, Showing):
        return None
    return reason_for(state.game.position, state.mode.rest, seen_in_stock(state.game))


def _showing(state: State) -> Showing:
    assert isinstance(state.mode, Showing)
    return state.mode


def set_running(state: State, running: bool) -> Step:
    return Step(replace(state, mode=replace(_showing(state), running=running)))


def step_once(state: State) -> Step:
    return set_running(state, running=False).then(play_next)


def take_over(state: State) -> Step:
    return Step(state.cleared())
