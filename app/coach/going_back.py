"""Back to last winnable position."""

from dataclasses import replace

from app.coach import hints
from app.state import State, Step
from app.state.advice import Hint
from app.state.modes import Playing
from app.state.notices import News, WentBack
from engine.game import Help
from engine.moves import Move


def go_back(state: State) -> Step:
    """Once the hunt for the losing move is over."""
    bounds, winning = state.findings.bounds, state.findings.last_winning_move
    if bounds.never_winnable:
        return hints.tell_loss(state)
    if bounds.last_won >= state.game.cursor:
        return Step(state)
    if not winning:
        return Step(replace(state, notice=News.NOTHING_PROVED))
    losing = losing_move_after(state, bounds.last_won)
    state = replace(
        state,
        game=state.game.go_to(bounds.last_won),
        mode=Playing(losing=losing),
        notice=WentBack(bounds.last_won, losing, winning),
    )
    return hints.suggest(state.helped_by(Help.HINT).helped_by(Help.UNDO), Hint(winning))


def losing_move_after(state: State, moves: int) -> Move | None:
    """The game's next move, if that is proved to be the one that lost it."""
    is_next = state.findings.bounds.losing_move == moves + 1
    return state.game.entries[moves].move if is_next else None
