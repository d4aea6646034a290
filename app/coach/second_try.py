"""Try again: the player looks for the better plan, and is told whether they have found one."""

from dataclasses import replace

from app.play import moves
from app.state import State, Step
from app.state.modes import Playing, Reviewing
from app.state.notices import Tried
from engine.game import Help
from solver.fair.judge import Mark


def can_begin(state: State) -> bool:
    return isinstance(state.mode, Reviewing) or isinstance(state.notice, Tried)


def begin(state: State) -> Step:
    made = state.notice.moves if isinstance(state.notice, Tried) else state.shown.cursor
    game = state.game.go_to(made)
    if game.won:
        return Step(state)
    game = game if isinstance(state.mode, Reviewing) else game.helped_by(Help.UNDO)
    return Step(replace(moves.with_game(state, game), second_try=made))


def watch(state: State) -> Step:
    """The try ends at its first mistake, when a card turns without one, or on undoing past it."""
    made, game = state.second_try, state.game
    if made is not None and game.cursor < made:
        return Step(replace(state, second_try=None))
    if made is None or game.cursor == made or not isinstance(state.mode, Playing):
        return Step(state)
    judgements = state.findings.analysis.judgements[made : game.cursor]
    is_wrong = any(judgement and judgement.mark is Mark.MISTAKE for judgement in judgements)
    has_turned = game.position.face_down < game.position_at(made).face_down
    if is_wrong or (has_turned and all(judgements)):
        return Step(replace(state, second_try=None, notice=Tried(made, is_better=not is_wrong)))
    return Step(state)
