"""Back to last winnable position."""

from dataclasses import replace

from app.coach import hints, losses
from app.coach.analysis import analysed
from app.solving.jobs import Job
from app.solving.knowledge import Knowledge
from app.state import State, Step
from app.state.advice import Blame, Hint
from app.state.cues import Request
from app.state.notices import News, WentBack
from engine.game import Help


def ask(state: State) -> Step:
    request = Request(_decide, "looking-back", peeks=True)
    return Step(state.cleared().with_cues(request=request))


def _decide(state: State, known: Knowledge) -> Job[object] | Step:
    game, analysis = state.game, analysed(state.game, known)
    if analysis.job:
        return analysis.job
    bounds = analysis.bounds
    if bounds.never_winnable:
        return Step(losses.tell(state, from_the_start=True))
    if bounds.last_won >= game.cursor:
        return Step(state)
    if bounds.last_won < 0:
        return Step(replace(state, notice=News.NOTHING_PROVED))
    game = game.go_to(bounds.last_won).helped_by(Help.UNDO)
    point = analysis.turning_point if bounds.losing_move else None
    winning = known.line(game.position)
    if point and point.blame is Blame.AVOIDABLE and point.judgement:
        winning = point.judgement.better
    state = replace(state.with_game(game), notice=WentBack(bounds.last_won, point))
    return hints.suggest(state.with_cues(losing=point and point.move), Hint(winning))
