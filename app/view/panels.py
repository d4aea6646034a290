"""The words and switches around the table, as plain data."""

from dataclasses import asdict

from app.coach.review import mistake_on_show
from app.commands import Command
from app.locales import tr, tr_plural
from app.state import State
from app.state.modes import Finishing, Paused, Reviewing, Showing, Won
from app.state.settings import Deals, Settings
from app.view.words import coach, names, notices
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
    return {
        "score": str(game.score),
        "moves": str(game.cursor),
        "time": names.clock(game.seconds),
        "points": str(state.log.points),
        "deal": game.deal.name,
        "deal-label": _deal_label(state),
    }


def fields(state: State) -> dict[str, str]:
    """The text of each `data-field` element."""
    hint, request = state.playing.hint, state.playing.request
    values = status(state) | {
        "deal-name": state.game.deal.name,
        "reason": coach.reason(hint.reason) if hint and hint.reason else "",
        "searching": coach.searching(request) if request else "",
        "light": coach.light(light(state), state.findings.bounds),
        "notice": notices.text(state.notice, state) if state.notice else "",
    }
    if isinstance(state.mode, Won):
        values |= {f"won-{name}": values[name] for name in ("score", "moves", "time")}
        values["won-note"] = _win_note(state)
    if isinstance(state.mode, Reviewing):
        values |= _review_fields(state, state.mode.moves)
    return values


def visible(state: State) -> dict[str, bool]:
    """Whether each `data-when` element is shown."""
    mode, playing, bounds = state.mode, state.playing, state.findings.bounds
    lit = state.settings.light and state.takes_moves
    offered = playing.request or Command.REWIND in notices.offers(state)
    lost = light(state) is Light.UNWINNABLE and not bounds.never_winnable
    return {
        "paused": isinstance(mode, Paused),
        "won": isinstance(mode, Won),
        "away": state.away is not None,
        "finishable": Command.FINISH.allowed(state),
        "not-saving": not state.saving,
        "thinking": playing.request is not None,
        "reason": bool(playing.hint and playing.hint.reason),
        "light": lit,
        "can-rewind": lit and lost and not offered,
        "review": isinstance(mode, Reviewing),
        "mistake-known": bounds.losing_move is not None,
        "showing": isinstance(mode, Showing),
        "show-running": isinstance(mode, Showing) and mode.running,
        "show-paused": isinstance(mode, Showing) and not mode.running,
        "graded": state.settings.deals is Deals.WINNABLE,
        "notice": state.notice is not None,
        "settings-await-deal": not state.settings.suit(state.game.deal),
    }


def light(state: State) -> Light:
    findings = state.findings
    return Light.of(findings.bounds.verdict(state.game.cursor), searching=findings.position_untried)


def timeline(state: State) -> tuple[float, float]:
    """How far along the game it is proved winnable, and from where it is proved lost."""
    last_won, first_lost = state.findings.bounds
    total = len(state.game.entries)
    return (last_won + 0.5) / total, 2 if first_lost is None else (first_lost - 0.5) / total


def _deal_label(state: State) -> str:
    """A deal that came from outside is labelled with its own verdict."""
    game, findings = state.game, state.findings
    parts = [names.draw_name(game.deal.draw)]
    if game.practice:
        parts.append(tr("Practice"))
    if game.deal.kind is Kind.SHARED:
        verdict = Light.of(findings.bounds.verdict(0), searching=findings.deal_untried)
        parts.append(coach.deal_verdict(verdict))
    elif not game.practice:
        parts.append(names.origin_name(game.deal))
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


def _review_fields(state: State, moves: int) -> dict[str, str]:
    total, findings = len(state.game.entries), state.findings
    shown = Light.of(findings.bounds.verdict(moves), searching=findings.probe is not None)
    verdict = tr("Won") if state.shown.won else coach.light(shown, findings.bounds)
    if mistake := mistake_on_show(state):
        summary = coach.review_mistake(*mistake)
    else:
        summary = coach.review_summary(total, findings.solver_moves)
    return {
        "review-position": coach.review_position(moves, total, verdict),
        "review-summary": summary,
    }
