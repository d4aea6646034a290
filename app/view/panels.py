"""The words and switches around the table, as plain data."""

from dataclasses import asdict

from app.coach import hints, show_me
from app.coach.review import has_better_plan
from app.commands import Command
from app.locales import tr
from app.play import tips
from app.state import State
from app.state.advice import Bounds
from app.state.modes import Finishing, Paused, Playing, Reviewing, Showing, Won
from app.state.notices import Tip
from app.state.settings import Settings
from app.view import daily, deal_label, review, win
from app.view.labels import passes_left
from app.view.layout import longest_column
from app.view.words import coach, names, notices, reasons, sharing
from app.view.words.coach import Light
from engine.deals import CODE_LENGTH, Deal
from engine.game import Game
from engine.moves import DRAW

_LONG_COLUMN = 11  # As --usual-run in table.css.


def page_state(state: State) -> str:
    """As `data-state` gives it to scripts."""
    match state.mode:
        case Paused():
            return "paused"
        case Finishing():
            return "finishing"
    return "won" if state.game.won else "playing"


def root_classes(settings: Settings) -> str:
    """Such as `felt-green` for a choice, and `large-print` for a switch that is on."""
    chosen = asdict(settings).items()
    classes = [name if value is True else f"{name}-{value}" for name, value in chosen if value]
    return " ".join(classes).replace("_", "-")


def status(state: State) -> dict[str, str]:
    """The status bar's fields. Scripts read its figures, so they are bare."""
    game = state.shown
    return {
        "score": str(game.score),
        "moves": str(game.cursor),
        "time": names.clock(game.seconds),
        "points": str(state.log.points),
        "total": str(state.log.vegas_total(state.own.game))
        if game.deal.rules.pays_by_the_card
        else "",
        "stock-note": _stock_note(state),
        "deal": game.deal.name,
        "deal-label": deal_label.title(state),
        "deal-note": deal_label.note(state),
    }


def fields(state: State) -> dict[str, str]:
    """The text of each `data-field` element."""
    hint, request = state.playing.hint, state.playing.request
    to_beat = state.to_beat
    values = status(state) | {
        "deal-name": state.game.deal.name,
        "reason": reasons.hint(hint) if hint else "",
        "entered-verdict": coach.table_verdict(Light(state.findings.entered_verdict or "thinking")),
        "searching": coach.searching(request) if request else "",
        "light": _light_words(state),
        "notice": notices.text(state.notice, state) if state.notice else "",
        "cost": _cost(state.shown),
        "streak": daily.streak(state),
        "today-standing": daily.standing(state),
        "to-beat": sharing.to_beat(to_beat, state.settings) if to_beat else "",
    }
    if isinstance(state.mode, Won):
        values |= win.fields(state)
    if isinstance(state.mode, Reviewing):
        values |= review.fields(state)
    if isinstance(state.mode, Showing) and (caption := show_me.caption(state)):
        shown, total = state.mode.shown + 1, len(state.mode.line)
        values["show-count"] = tr("Move {number} of {total}", number=shown, total=total)
        values["show-caption"] = reasons.reason(caption)
    return values


def visible(state: State) -> dict[str, bool]:
    """Whether each `data-when` element is shown."""
    mode, playing, tip = state.mode, state.playing, tips.due(state)
    is_shown_a_win = isinstance(mode, Showing) and state.settings.never_peek
    lit = state.settings.light and state.takes_moves and not is_shown_a_win
    offered = playing.request or Command.REWIND in notices.offers(state)
    lost = light(state) is Light.UNWINNABLE and hints.can_go_back(state)
    can_rewind, can_finish = lit and lost and not offered, Command.FINISH.allowed(state)
    is_idle = isinstance(mode, Playing) and not (can_rewind or can_finish)
    return {
        "paused": isinstance(mode, Paused),
        "won": isinstance(mode, Won),
        "away": state.away is not None,
        "own-game": state.away is None,
        "finishable": can_finish,
        "trying": state.second_try is not None and isinstance(mode, Playing),
        "not-saving": not state.saving,
        "thinking": playing.request is not None,
        "reason": bool(playing.hint and playing.hint.reason),
        "light": lit,
        "can-rewind": can_rewind,
        "review": isinstance(mode, Reviewing),
        "fault": has_better_plan(state),
        "no-fault": not has_better_plan(state),
        "showing": isinstance(mode, Showing),
        "show-running": isinstance(mode, Showing) and mode.running,
        "show-paused": isinstance(mode, Showing) and not mode.running,
        "notice": state.notice is not None,
        "numbered": is_numbered(state.game.deal),
        "cost": bool(_cost(state.shown)),
        "today": is_idle and daily.is_on_offer(state),
        "to-beat": is_idle and state.to_beat is not None,
        "long-column": longest_column(state.shown.position) > _LONG_COLUMN,
        "coach-tip": tip is Tip.COACH,
        "thumb-tip": tip is Tip.THUMB,
        "has-previous": Command.PREVIOUS.allowed(state),
    }


def is_numbered(deal: Deal) -> bool:
    """A code is too long for the bar."""
    return len(deal.name) < CODE_LENGTH


def light(state: State) -> Light:
    findings = state.findings
    if state.settings.never_peek and not (state.game.won or hints.is_lost(state)):
        if not findings.advice:
            return Light.UNKNOWN if state.game.deal.rules.has_pass_limit else Light.THINKING
        return Light.WINNABLE if findings.advice.chance == 1 else Light.UNKNOWN
    return Light.of(findings.bounds.verdict(state.game.cursor), searching=findings.position_untried)


def _light_words(state: State) -> str:
    shown, advice = light(state), state.findings.advice
    if state.settings.never_peek and shown is Light.UNKNOWN and advice and advice.moves:
        return tr("{chance} chance of winning", chance=names.chance(advice.chance))
    if (
        state.settings.never_peek
        and shown is Light.UNKNOWN
        and state.game.deal.rules.has_pass_limit
    ):
        return tr("Your chances cannot be known in Vegas")
    # What went before a loss is known only by peeking.
    return coach.light(shown, Bounds() if state.settings.never_peek else state.findings.bounds)


def _stock_note(state: State) -> str:
    """The passes left, or what the next tap would cost."""
    game, position = state.shown, state.shown.position
    if not position.can_tap_stock:
        return ""
    if position.passes:
        return passes_left(position.passes)
    return "" if position.stock or state.settings.hide_score else _cost(game.play([DRAW]))


def _cost(game: Game) -> str:
    """Of the last move."""
    points = game.entries[game.cursor - 1].points if game.cursor else 0
    return f"\N{MINUS SIGN}{-points}" if points < 0 else ""
