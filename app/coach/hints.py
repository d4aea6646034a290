"""The coach's intents: hints, dead ends, going back, review and Show me."""

from dataclasses import replace

from app.coach.knowledge import Knowledge
from app.coach.progress import is_dead_end, useful_move
from app.coach.reasons import reason_for
from app.play import moves as intents
from app.state import Notice, State
from app.view.words import coach as coach_text
from app.view.words import names as text
from engine.game import Actor
from solver.solving import Verdict


def want(state: State, wish: str) -> State:
    """Ask for a "hint", a "rewind" or a "demo". `advised` grants it once the solver can."""
    if wish == "demo":
        state = play_from_here(state)
    return replace(intents.cleared(state), wanted=wish) if state.phase == "playing" else state


def advised(state: State, knowledge: Knowledge) -> State:
    outlook = state.outlook
    if state.review is not None:
        return _marked(state, state.review, knowledge)
    if state.wanted == "rewind" and not outlook.hunting:
        state = _rewound(replace(state, wanted=""), knowledge)
    elif state.wanted in ("hint", "demo") and not outlook.pending:
        state = _granted(state, knowledge)

    if outlook.bounds.verdict(state.game.cursor) is not Verdict.UNWINNABLE:
        return replace(state, loss_told=False) if state.loss_told else state
    if state.notice and state.notice.text in coach_text.LOSSES:
        return _tell_loss(state, stuck=state.notice.text.startswith(coach_text.STUCK))
    quiet = not state.notice or state.notice.text == text.PRACTICE
    if quiet and not (state.loss_told or state.wanted) and is_dead_end(state.game.position):
        return _tell_loss(state, stuck=True)
    return state


def _granted(state: State, knowledge: Knowledge) -> State:
    wish, position = state.wanted, state.game.position
    state = replace(state, wanted="")
    if line := knowledge.line(position):
        if wish == "demo":
            return replace(state, demo="playing")
        reason = coach_text.reason(reason_for(position, line))
        return replace(intents.helped(state), hint=line[0], reason=reason)
    if state.outlook.bounds.verdict(state.game.cursor) is Verdict.UNWINNABLE:
        return _tell_loss(intents.helped(state), stuck=is_dead_end(position))
    if wish == "demo":
        return intents.notify(state, coach_text.NO_LINE_TO_SHOW)
    state = replace(intents.helped(state), hint=useful_move(position))
    return intents.notify(state, coach_text.HINT_UNPROVED)


def _tell_loss(state: State, *, stuck: bool) -> State:
    never = state.outlook.bounds.first_lost == 0
    actions = ["undo"] * state.game.can_undo + ["rewind"] * (not never)
    actions += ["restart", "new"] if stuck else ["new"] * never
    notice = Notice(coach_text.loss(stuck=stuck, never=never), tuple(actions))
    return replace(state, notice=notice, loss_told=state.loss_told or stuck)


def _rewound(state: State, knowledge: Knowledge) -> State:
    bounds, game = state.outlook.bounds, state.game
    if bounds.first_lost == 0:
        return _tell_loss(state, stuck=False)
    if bounds.last_won < 0:
        return intents.notify(state, coach_text.NOTHING_PROVED, "restart")
    if bounds.last_won >= game.cursor:
        return state
    state = intents.helped(replace(state, game=game.go_to(bounds.last_won)))
    hint = knowledge.winning_move(state.game.position)
    state = replace(_marked(state, bounds.last_won, knowledge), hint=hint)
    assert hint
    return intents.notify(
        state, coach_text.went_back(bounds.last_won, state.losing, hint), "review"
    )


def _marked(state: State, moves: int, knowledge: Knowledge) -> State:
    """Just before the losing move, show that move and one that wins."""
    if state.outlook.bounds.losing_move != moves + 1:
        return replace(state, losing=None, hint=None)
    hint = knowledge.winning_move(state.game.position_at(moves))
    return replace(state, losing=state.game.entries[moves].move, hint=hint)


def review(state: State) -> State:
    if state.paused or not state.game.entries:
        return state
    return replace(intents.helped(intents.cleared(state)), review=state.game.cursor)


def review_previous(state: State) -> State:
    return review(intents.back_to_previous(state))


def seek(state: State, moves: int) -> State:
    if state.review is None:
        return state
    return replace(state, review=min(max(moves, 0), len(state.game.entries)))


def step(state: State, moves: int) -> State:
    return seek(state, (state.review or 0) + moves)


def seek_losing_move(state: State) -> State:
    return seek(state, state.outlook.bounds.last_won)


def play_from_here(state: State) -> State:
    if state.review is None:
        return state
    return replace(intents.cleared(state), game=state.game.go_to(state.review))


def demo_step(state: State, knowledge: Knowledge) -> State:
    move = knowledge.winning_move(state.game.position)
    if not (state.demo and move):
        return replace(state, demo="")
    played = intents.with_game(state, state.game.play([move], Actor.SOLVER))
    return played if played.game.won else replace(played, demo=state.demo)


def set_demo(state: State, demo: str) -> State:
    return replace(state, demo=demo) if state.demo else state
