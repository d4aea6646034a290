"""Stepping through a copy of a game."""

from dataclasses import replace

from app.coach import analysis
from app.coach.reasons import reason_for, seen_in_stock
from app.play import looking, moves
from app.state import State, Step
from app.state.advice import Blame, Reason, TurningPoint
from app.state.modes import Paused, Reviewing
from engine.game import Game, Help
from solver.fair.judge import Mark


def can_open(state: State) -> bool:
    return bool(state.game.entries) and not isinstance(state.mode, Paused)


def open_review(state: State) -> Step:
    return review_game(state, state.game)


def review_game(state: State, game: Game) -> Step:
    if not game.entries:
        return Step(state)
    return Step(
        replace(
            looking.look_at(state, game, Help.REVIEW),
            mode=Reviewing(game.cursor, is_opening=not game.won),
        )
    )


def seek(state: State, wanted: int) -> Step:
    shown = min(max(wanted, 0), len(state.game.entries))
    is_new = shown and shown != state.shown.cursor
    events = moves.events_of_move(state.game, shown - 1) if is_new else ()
    return Step(replace(state, mode=Reviewing(shown)), *events)


def step_back(state: State) -> Step:
    return seek(state, state.shown.cursor - 1)


def step_on(state: State) -> Step:
    return seek(state, state.shown.cursor + 1)


def open_at_turning_point(state: State) -> Step:
    """As soon as it is known, unless the player has gone elsewhere."""
    point, is_hunting = state.findings.analysis.turning_point, state.findings.probe is not None
    if not (isinstance(state.mode, Reviewing) and state.mode.is_opening and point) or is_hunting:
        return Step(state)
    return Step(replace(state, mode=Reviewing(point.moves)))


def key_moments(state: State) -> list[int]:
    """A fault is shown before its move, and any other mark after it."""
    judgements, _, point = state.findings.analysis
    marked = {n + (j.mark is not Mark.MISTAKE) for n, j in enumerate(judgements) if j and j.mark}
    return sorted(marked | ({point.moves} if point else set()))


def has_key_moments(state: State) -> bool:
    return isinstance(state.mode, Reviewing) and bool(key_moments(state))


def seek_key_moment(state: State) -> Step:
    """The next one, and after the last the first."""
    moments = key_moments(state)
    return seek(state, next((n for n in moments if n > state.shown.cursor), moments[0]))


def can_play_from_here(state: State) -> bool:
    return isinstance(state.mode, Reviewing) and not state.shown.won


def play_from_here(state: State) -> Step:
    return Step(moves.with_game(state, state.game.go_to(state.shown.cursor)))


def fault_on_show(state: State) -> TurningPoint | None:
    """The next move, if it is the turning point or another mistake."""
    if not isinstance(state.mode, Reviewing):
        return None
    made, (judgements, _, point) = state.mode.moves, state.findings.analysis
    if point and point.moves == made:
        return point
    judged = judgements[made] if made < len(judgements) else None
    if judged and judged.mark is Mark.MISTAKE:
        return analysis.mistake(state.game, made, judged, state.findings.bounds)
    return None


def has_better_plan(state: State) -> bool:
    fault = fault_on_show(state)
    return fault is not None and fault.blame in (Blame.AVOIDABLE, Blame.RISKY, Blame.MISTAKE)


def show_better_plan(state: State) -> Step:
    return Step(replace(state, mode=Reviewing(state.shown.cursor, shows_plan=True)))


def better_plan_on_show(state: State) -> Reason | None:
    fault = fault_on_show(state)
    is_asked_for = isinstance(state.mode, Reviewing) and state.mode.shows_plan
    if not (is_asked_for and fault and fault.judgement):
        return None
    return reason_for(state.shown.position, fault.judgement.better, seen_in_stock(state.game))
