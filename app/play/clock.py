"""When the clock runs."""

from dataclasses import replace

from app.state import State, Step
from app.state.modes import Paused


def runs(state: State) -> bool:
    """The session also stops it while the page is hidden."""
    return state.game.started and state.takes_moves and not state.dialogs


def tick(state: State, elapsed_ms: int) -> State:
    return replace(state, game=state.game.tick(elapsed_ms)) if runs(state) else state


def pause(state: State) -> Step:
    return Step(replace(state.cleared(), mode=Paused()))


def resume(state: State) -> Step:
    return Step(replace(state.cleared(), notice=state.notice))
