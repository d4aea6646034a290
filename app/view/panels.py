"""The words and switches around the table, as plain data."""

from dataclasses import asdict

from app.coach import hints, show_me
from app.coach.review import has_better_plan
from app.commands import Command
from app.locales import tr, tr_plural
from app.state import State
from app.state.advice import Bounds
from app.state.modes import Finishing, Paused, Playing, Reviewing, Showing, Won
from app.state.settings import Deals, Settings
from app.view import review
from app.view.labels import passes_left
from app.view.words import coach, names, notices, reasons
from app.view.words.coach import Light
from engine.deals import Kind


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
    passes = game.position.passes
    return {
        "score": str(game.score),
        "moves": str(game.cursor),
        "time": names.clock(game.seconds),
        "points": str(state.log.points),
        "total": str(state.log.vegas_total(state.own.game)) if game.deal.rules.is_vegas else "",
        "passes": passes_left(passes) if passes and game.position.can_tap_stock else "",
        "deal": game.deal.name,
        "deal-label": _deal_label(state),
    }


def fields(state: State) -> dict[str, str]:
    """The text of each `data-field` element."""
    hint, request = state.playing.hint, state.playing.request
    values = status(state) | {
        "deal-name": state.game.deal.name,
        "reason": reasons.hint(hint) if hint else "",
        "entered-verdict": coach.table_verdict(Light(state.findings.entered_verdict or "thinking")),
        "searching": coach.searching(request) if request else "",
        "light": _light_words(state),
        "notice": notices.text(state.notice, state) if state.notice else "",
    }
    if isinstance(state.mode, Won):
        values |= {f"won-{name}": values[name] for name in ("score", "moves", "time")}
        values["won-note"] = _win_note(state)
    if isinstance(state.mode, Reviewing):
        values |= review.fields(state)
    if isinstance(state.mode, Showing) and (caption := show_me.caption(state)):
        shown, total = state.mode.shown + 1, len(state.mode.line)
        values["show-count"] = tr("Move {move} of {total}", move=shown, total=total)
        values["show-caption"] = reasons.reason(caption)
    return values


def visible(state: State) -> dict[str, bool]:
    """Whether each `data-when` element is shown."""
    mode, playing = state.mode, state.playing
    is_shown_a_win = isinstance(mode, Showing) and state.settings.never_peek
    lit = state.settings.light and state.takes_moves and not is_shown_a_win
    offered = playing.request or Command.REWIND in notices.offers(state)
    lost = light(state) is Light.UNWINNABLE and hints.can_go_back(state)
    return {
        "paused": isinstance(mode, Paused),
        "won": isinstance(mode, Won),
        "away": state.away is not None,
        "finishable": Command.FINISH.allowed(state),
        "trying": state.second_try is not None and isinstance(mode, Playing),
        "not-saving": not state.saving,
        "thinking": playing.request is not None,
        "reason": bool(playing.hint and playing.hint.reason),
        "light": lit,
        "can-rewind": lit and lost and not offered,
        "review": isinstance(mode, Reviewing),
        "fault": has_better_plan(state),
        "no-fault": not has_better_plan(state),
        "showing": isinstance(mode, Showing),
        "show-running": isinstance(mode, Showing) and mode.running,
        "show-paused": isinstance(mode, Showing) and not mode.running,
        "graded": state.settings.deals is Deals.WINNABLE and not state.settings.rules.is_vegas,
        "notice": state.notice is not None,
        "settings-await-deal": not state.settings.suit(state.game.deal),
    }


def light(state: State) -> Light:
    findings = state.findings
    if state.settings.never_peek and not (state.game.won or hints.is_lost(state)):
        if not findings.advice:
            return Light.UNKNOWN if state.game.deal.rules.is_vegas else Light.THINKING
        return Light.WINNABLE if findings.advice.chance == 1 else Light.UNKNOWN
    return Light.of(findings.bounds.verdict(state.game.cursor), searching=findings.position_untried)


def _light_words(state: State) -> str:
    shown, advice = light(state), state.findings.advice
    if state.settings.never_peek and shown is Light.UNKNOWN and advice and advice.moves:
        return tr("{chance} chance of winning", chance=names.chance(advice.chance))
    if state.settings.never_peek and shown is Light.UNKNOWN and state.game.deal.rules.is_vegas:
        return tr("No fair chance can be given under Vegas rules")
    # What went before a loss is known only by peeking.
    return coach.light(shown, Bounds() if state.settings.never_peek else state.findings.bounds)


def _deal_label(state: State) -> str:
    """A deal that came from outside is labelled with its own verdict."""
    game, findings = state.game, state.findings
    parts = [names.rules_name(game.deal.rules)]
    if game.practice:
        parts.append(tr("Practice"))
    if game.deal.kind is Kind.SHARED:
        verdict = Light.of(findings.bounds.verdict(0), searching=findings.deal_untried)
        if findings.needs_no_luck:
            parts.append(tr("No luck needed"))
        elif not state.settings.never_peek:
            parts.append(coach.deal_verdict(verdict))
    elif not game.practice:
        parts.append(names.origin_name(game.deal, needs_no_luck=findings.needs_no_luck))
    return " · ".join(parts)


def _win_note(state: State) -> str:
    game = state.game
    if game.practice:
        return tr("A practice game earns no points or records.")
    points = tr_plural(
        "You have {count} point in all.", "You have {count} points in all.", state.log.points
    )
    if not game.bonus or state.settings.hide_score:
        return points
    return " ".join([tr("The score includes a time bonus of {bonus}.", bonus=game.bonus), points])
