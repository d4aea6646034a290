"""Hints, and telling the player that a game is lost."""

from dataclasses import replace

from app.coach.knowledge import Knowledge
from app.coach.progress import is_dead_end
from app.coach.reasons import reason_for, seen_in_stock
from app.state import State, Step
from app.state.advice import Hint
from app.state.events import Hinted
from app.state.modes import Playing, Request
from app.state.notices import Lost, News
from engine.game import Game, Help
from engine.moves import Line
from solver import Verdict


def ask(state: State, request: Request) -> Step:
    """The coach grants it as soon as the solver has found out enough."""
    return Step(replace(state.cleared(), mode=Playing(request=request)))


def give_hint(state: State, known: Knowledge) -> Step:
    """The fair plan, unless it is not proved to win and another line is."""
    if state.game.deal.rules.has_pass_limit:
        return _give_vegas_hint(state, known)
    state, game, advice = state.helped_by(Help.HINT), state.game, state.findings.advice
    plan = advice.moves if advice else ()
    if is_lost(state):
        return tell_loss(state)
    if advice and plan and state.is_advised_fairly:
        return suggest(state, hint_from(game, plan)._replace(chance=advice.chance))
    if plan and known.verdict(game.position.after(plan)) is Verdict.WINNABLE:
        return suggest(state, hint_from(game, plan))
    if not state.is_advised_fairly and (line := known.line(game.position)):
        return suggest(state, hint_from(game, line)._replace(peeks=game.position.face_down > 1))
    state = replace(state, notice=News.HINT_UNPROVED if plan else News.NO_LINE_TO_SHOW)
    return suggest(state, hint_from(game, plan)) if plan else Step(state)


def _give_vegas_hint(state: State, known: Knowledge) -> Step:
    """A win, or else the most cards home. The fair player would need to know the stock."""
    if state.settings.never_peek:
        return (
            tell_loss(state) if is_lost(state) else Step(replace(state, notice=News.NO_FAIR_PLAY))
        )
    state, game, most = state.helped_by(Help.HINT), state.game, state.findings.most_home
    if line := known.line(game.position):
        return suggest(state, hint_from(game, line))
    if most and most.moves:
        return suggest(state, hint_from(game, most.moves)._replace(cards_home=most.cards))
    return tell_loss(state) if is_lost(state) else Step(replace(state, notice=News.NO_LINE_TO_SHOW))


def hint_from(game: Game, line: Line) -> Hint:
    return Hint(line[0], reason_for(game.position, line, seen_in_stock(game)))


def suggest(state: State, hint: Hint) -> Step:
    return Step(replace(state, mode=replace(state.playing, hint=hint)), Hinted(hint.move))


def is_lost(state: State) -> bool:
    """With Never peek, only if that can be seen from the cards in sight."""
    advice, position = state.findings.advice, state.game.position
    if position.passes:
        is_plain = not position.can_tap_stock and is_dead_end(position)
    else:
        is_plain = advice is not None and not advice.moves
    if state.is_advised_fairly and not is_plain:
        return False
    return state.findings.bounds.verdict(state.game.cursor) is Verdict.UNWINNABLE


def may_score_more(state: State) -> bool:
    """A lost Vegas game goes on while any card can go home, even by way of one coming down."""
    most = state.findings.most_home
    return state.game.deal.rules.has_pass_limit and not (most and not most.moves)


def can_go_back(state: State) -> bool:
    """To a winnable position that is known, or may yet be found."""
    bounds = state.findings.bounds
    return bounds.last_won >= 0 or (state.findings.deal_untried and not bounds.never_winnable)


def tell_loss(state: State) -> Step:
    stuck = is_dead_end(state.game.position)
    return Step(replace(state, notice=Lost(stuck), dead_end_told=state.dead_end_told or stuck))


def watch_for_dead_end(state: State) -> Step:
    """A loss is told unasked only once, and only when there is nothing left to try."""
    if not is_lost(state):
        return Step(replace(state, dead_end_told=False) if state.dead_end_told else state)
    idle = isinstance(state.mode, Playing) and state.notice in (None, News.PRACTICE)
    if idle and not (state.dead_end_told or state.playing.request or may_score_more(state)):
        return tell_loss(state) if is_dead_end(state.game.position) else Step(state)
    return Step(state)
