"""Back to last winnable position."""

from dataclasses import replace

from engine import Help
from game.coach import hints
from game.state import News, State, Step
from game.state.cues import Request
from game.state.notices import WentBack
from solver.coach.advice import Hint
from solver.coach.analysis import next_probe
from solver.coach.jobs import Job
from solver.coach.knowledge import Knowledge
from solver.coach.lessons import losing_move


def ask(state: State) -> Step:
    request = Request(_decide, peeks=True)
    return Step(state.cleared().with_cues(request=request))


def _decide(state: State, known: Knowledge) -> Job[object] | Step:
    game, bounds = state.game, known.bounds(state.game)
    loss, job = losing_move(game, known)
    if job := next_probe(game, known, bounds) or job:
        return job
    if bounds.never_winnable:
        return Step(replace(state, notice=News.NEVER_WINNABLE))
    if bounds.last_won >= game.cursor:
        return Step(state)
    if bounds.last_won < 0:
        return Step(replace(state, notice=News.NOTHING_PROVED))
    game = game.go_to(bounds.last_won).helped_by(Help.UNDO)
    winning = Hint(known.line(game.position), relies_on_a_hidden_card=not game.position.is_open)
    state = replace(state.with_game(game), notice=WentBack(bounds.last_won, loss))
    return hints.suggest(state, (loss and loss.winning) or winning)
