"""Back to last winnable position."""

from dataclasses import replace

from app.coach import hints
from app.state import State, Step
from app.state.advice import Blame
from app.state.modes import Playing
from app.state.notices import News, WentBack
from engine.game import Help


def go_back(state: State) -> Step:
    """Once the hunt for the losing move is over, and that move has been judged."""
    bounds, winning = state.findings.bounds, state.findings.last_winning_line
    if bounds.never_winnable:
        return hints.tell_loss(state)
    if bounds.last_won >= state.game.cursor:
        return Step(state)
    if not winning:
        return Step(replace(state, notice=News.NOTHING_PROVED))
    point = state.findings.analysis.turning_point if bounds.losing_move else None
    if point and point.blame is Blame.AVOIDABLE and point.judgement:
        winning = point.judgement.better
    state = replace(
        state,
        game=state.game.go_to(bounds.last_won),
        mode=Playing(losing=point and point.move),
        notice=WentBack(bounds.last_won, point),
    )
    hint = hints.hint_from(state.game, winning)
    return hints.suggest(state.helped_by(Help.HINT).helped_by(Help.UNDO), hint)
