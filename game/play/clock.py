"""When the clock runs."""

from dataclasses import replace

from game.state import Own, State, Step


def runs(state: State) -> bool:
    """The session also stops it while the page is hidden."""
    is_held = state.dialogs or state.has_ended_in_loss
    return state.is_in_play and state.game.started and not is_held


def tick(state: State, elapsed_ms: int) -> State:
    return state.with_game(state.game.tick(elapsed_ms)) if runs(state) else state


def pause(state: State) -> Step:
    return Step(replace(state.cleared(), own=Own(state.game, paused=True)))


def resume(state: State) -> Step:
    return Step(replace(state, own=Own(state.game)))
