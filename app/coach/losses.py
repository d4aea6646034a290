"""Finding out that a game is lost, and telling the player."""

from dataclasses import replace

from app.coach.progress import is_dead_end
from app.solving.jobs import ASKED_SECONDS, Job, SendMostHome
from app.solving.knowledge import Knowledge
from app.state import State
from app.state.advice import Light
from app.state.notices import Lost, News


def for_verdict(state: State, known: Knowledge) -> Job[object] | None:
    """Of the position, for the light or at a dead end."""
    game, is_undecided = state.game, not state.activity and state.findings.light is Light.THINKING
    is_wanted = is_undecided and (state.settings.light or is_dead_end(game.position))
    return known.to_solve(game.position, near=game) if is_wanted else None


def for_result(state: State, known: Knowledge) -> Job[object] | None:
    """Where every card at home pays: whether a lost game is over, and how many were possible."""
    game, is_told = state.game, isinstance(state.notice, Lost)
    is_over = game.deal.rules.pays_by_the_card and (is_told or _is_stuck(state))
    job = known.lacks(SendMostHome(game.position)) if is_over else None
    if not job and is_over and is_told and state.findings.bounds.last_won < 0:
        return known.lacks(SendMostHome(game.deal.start, ASKED_SECONDS))
    return job


def may_score_more(state: State) -> bool:
    """A lost game that pays by the card goes on while any more can go home."""
    most = state.findings.most_home
    return state.game.deal.rules.pays_by_the_card and not (most and not most.moves)


def never_was_winnable(state: State) -> bool:
    is_told = isinstance(state.notice, Lost) and state.notice.from_the_start
    return is_told or state.findings.bounds.never_winnable


def tell(state: State, *, from_the_start: bool = False) -> State:
    stuck = is_dead_end(state.game.position)
    told = state.dead_end_told or (stuck and not state.activity)
    return replace(state, notice=Lost(stuck, from_the_start), dead_end_told=told)


def watch_for_dead_end(state: State) -> State:
    """A loss is told unasked only once, and only when there is nothing left to try."""
    if state.is_in_play and state.dead_end_told:
        is_winnable_again = state.findings.light in (Light.WINNABLE, Light.UNKNOWN)
        return replace(state, dead_end_told=False) if is_winnable_again else state
    is_idle = state.is_in_play and state.notice in (None, News.PRACTICE) and not state.cues.request
    return tell(state) if is_idle and _is_stuck(state) and not may_score_more(state) else state


def _is_stuck(state: State) -> bool:
    return state.findings.light is Light.UNWINNABLE and is_dead_end(state.game.position)
