"""The words and switches around the table, as plain data."""

from app.state import State
from app.view.words import coach as coach_text
from app.view.words import names as text
from engine.deals import Kind
from solver.solving import Verdict


def fields(state: State) -> dict[str, str]:
    """The text of each `data-field` element."""
    game = state.shown
    values = {
        "score": str(game.score),
        "moves": str(game.cursor),
        "time": text.clock(game.seconds),
        "points": str(state.records.points),
        "deal": game.deal.name,
        "deal-label": text.deal_label(game, _verdict(state, 0, state.outlook.deal_pending)),
        "reason": state.reason,
        "searching": coach_text.SEARCHING.get(state.wanted, ""),
        "light": coach_text.light(light(state), state.outlook.bounds),
        "deal-name": game.deal.name,
        "notice": state.notice.text if state.notice else "",
    }
    if state.phase == "won":
        values |= {f"won-{name}": values[name] for name in ("score", "moves", "time")}
        values["won-note"] = text.win_note(game, state.records.points)
    if state.review is not None:
        values |= _review_fields(state, state.review)
    return values


def light(state: State) -> str:
    return _verdict(state, state.game.cursor, state.outlook.pending)


def _verdict(state: State, moves: int, pending: bool) -> str:
    verdict = state.outlook.bounds.verdict(moves)
    return "thinking" if verdict is Verdict.UNKNOWN and pending else verdict


def _review_fields(state: State, moves: int) -> dict[str, str]:
    total, outlook = len(state.game.entries), state.outlook
    verdict = "won" if state.shown.won else _verdict(state, moves, outlook.hunting)
    summary = coach_text.review_summary(total, outlook.solver_moves)
    if state.losing and state.hint:
        summary = coach_text.review_mistake(state.losing, state.hint)
    position = coach_text.review_position(moves, total, verdict, outlook.bounds)
    return {"review-position": position, "review-summary": summary}


def timeline(state: State) -> tuple[float, float]:
    """How far along the game it is proved winnable, and from where it is proved lost."""
    last_won, first_lost = state.outlook.bounds
    total = len(state.game.entries)
    return (last_won + 0.5) / total, 2 if first_lost is None else (first_lost - 0.5) / total


def enabled(state: State) -> dict[str, bool]:
    """Whether each command's buttons do anything now."""
    playing = state.phase == "playing"
    reviewing_a_win = (state.review or 0) <= state.outlook.bounds.last_won and not state.shown.won
    return {
        "undo": state.game.can_undo and not state.paused,
        "redo": state.game.can_redo and not state.paused,
        "hint": playing,
        "pause": playing,
        "previous": state.previous is not None,
        "review": bool(state.game.entries) and not state.paused,
        "show-me": playing if state.review is None else reviewing_a_win,
        "play-from-here": not state.shown.won,
    }


def visible(state: State) -> dict[str, bool]:
    """Whether each `data-when` element is shown."""
    settings, deal = state.settings, state.game.deal
    grade = (
        "" if "shuffle" in (deal.kind, settings.deals) else settings.difficulty.replace("any", "")
    )
    dealt_here = deal.kind in (Kind.WINNABLE, Kind.SHUFFLE)
    other_kind = dealt_here and (deal.kind, deal.grade) != (settings.deals, grade)
    lit = settings.light and state.phase == "playing"
    offered = state.notice and "rewind" in state.notice.actions
    can_rewind = state.outlook.bounds.first_lost != 0 and not (offered or state.wanted)
    return {
        "paused": state.phase == "paused",
        "won": state.phase == "won",
        "finishable": state.phase == "playing" and bool(state.finish),
        "not-saving": not state.saving,
        "thinking": bool(state.wanted),
        "reason": bool(state.reason),
        "light": lit,
        "can-rewind": lit and light(state) == Verdict.UNWINNABLE and can_rewind,
        "review": state.review is not None,
        "mistake-known": state.outlook.bounds.losing_move is not None,
        "demo": bool(state.demo),
        "demo-playing": state.demo == "playing",
        "demo-paused": state.demo == "paused",
        "graded": settings.deals == "winnable",
        "notice": state.notice is not None,
        "settings-await-deal": deal.draw != settings.draw or other_kind,
    }
