"""How a game that is not won ends: finding out that it is lost, or that there is still a way."""

from dataclasses import replace

from engine import Game
from engine.progress import has_gone_round_twice, is_dead_end
from game.state import News, State, Step
from game.state.findings import Light
from solver.coach.jobs import ASKED_SECONDS, FindPar, Job, SendMostHome
from solver.coach.knowledge import Knowledge


def for_verdict(state: State, known: Knowledge) -> Job[object] | None:
    """The job for the position's verdict, which the light or a stuck player needs."""
    game, is_undecided = state.game, not state.activity and state.findings.light is Light.THINKING
    is_wanted = is_undecided and (state.settings.light or game.lost or _is_stuck(game))
    return known.to_solve(game.position, near=game) if is_wanted else None


def for_result(state: State, known: Knowledge) -> Job[object] | None:
    """The job for a Vegas result: whether more cards can go up, the par, and the most possible."""
    game, findings = state.game, state.findings
    if not game.deal.rules.pays_by_the_card or state.activity:
        return None
    wanted: list[Job[object]] = []
    if findings.is_over or is_spent(state) or _may_be_over(state):
        wanted.append(SendMostHome(game.position))
    if (findings.is_over or game.won) and game.deal.rules.has_par:
        wanted.append(FindPar(game.deal.start))
    if findings.is_over and findings.bounds.last_won < 0:
        wanted.append(SendMostHome(game.deal.start, ASKED_SECONDS))
    return next(filter(None, map(known.lacks, wanted)), None)


def is_spent(state: State) -> bool:
    """Whether the passes have run out, in a game that is still to be ended."""
    position = state.game.position
    has_run_out = bool(position.waste) and not position.can_tap_stock
    return has_run_out and state.is_in_play and not state.has_ended_in_loss


def can_end(state: State) -> bool:
    is_offered = state.notice in (News.NO_MORE_SEEN, News.MAY_SCORE_MORE)
    return is_spent(state) or (state.is_in_play and is_offered)


def end_here(state: State) -> Step:
    """Shows the result. The game is marked as lost only if it is known to be."""
    state = state.cleared()
    is_lost = state.findings.light is Light.UNWINNABLE
    return Step(_ended(state) if is_lost else state.with_cues(is_ended=True))


def never_was_winnable(state: State) -> bool:
    return state.notice is News.NEVER_WINNABLE or state.findings.bounds.never_winnable


def tell(state: State) -> State:
    """The player has asked, and the game on the table is proved lost."""
    game = state.game
    if state.has_ended_in_loss:
        return state
    if game.deal.rules.pays_by_the_card and not state.activity:
        return replace(state, notice=News.MAY_SCORE_MORE)
    return replace(state, notice=News.LOST) if state.activity or game.lost else _ended(state)


def is_over(game: Game, known: Knowledge) -> bool:
    """A player who plays on in a lost game comes to its end again."""
    is_at_its_end = game.lost and _is_stuck(game) and _has_no_more_to_score(game, known)
    return game.is_just_lost or is_at_its_end


def watch(state: State, known: Knowledge) -> State:
    """A loss is told unasked only when there is nothing left to try."""
    game = state.game
    if not state.is_in_play:
        return state
    if not game.lost and _may_be_over(state) and _has_no_more_to_score(game, known):
        return _ended(state)
    if state.has_ended_in_loss and state.notice is News.MAY_SCORE_MORE:
        return replace(state, notice=None)
    is_due = not (state.is_nudged or state.cues.request or game.lost) and has_gone_round_twice(game)
    return _nudged(state) if is_due else state


def _has_no_more_to_score(game: Game, known: Knowledge) -> bool:
    most = known.answer(SendMostHome(game.position))
    return not game.deal.rules.pays_by_the_card or bool(most and most.is_proved and not most.moves)


def _may_be_over(state: State) -> bool:
    is_lost = state.game.lost or state.findings.light is Light.UNWINNABLE
    return (is_lost and _is_stuck(state.game)) or state.notice is News.MAY_SCORE_MORE


def _is_stuck(game: Game) -> bool:
    position = game.position
    has_run_out = position.passes is not None and not position.can_tap_stock
    return has_run_out or has_gone_round_twice(game) or is_dead_end(position)


def _ended(state: State) -> State:
    notice = None if state.notice in (News.MAY_SCORE_MORE, News.PRACTICE) else state.notice
    game = replace(state.own.game, lost_at=state.own.game.cursor)
    return replace(state.with_own_game(game), notice=notice)


def _nudged(state: State) -> State:
    findings = state.findings
    if state.notice or not (
        findings.light is Light.WINNABLE or (findings.chance and not findings.cards)
    ):
        return state
    notice = News.STILL_A_WIN if findings.light is Light.WINNABLE else News.STILL_A_CARD
    return replace(state, notice=notice, is_nudged=True)
