"""The words and switches around the table, as plain data."""

from app import text
from app.state import State
from engine.deals import Kind


def fields(state: State) -> dict[str, str]:
    """The text of each `data-field` element."""
    game = state.shown
    values = {
        "score": str(game.score),
        "moves": str(game.cursor),
        "time": text.clock(game.seconds),
        "points": str(state.records.points),
        "deal": game.deal.name,
        "deal-label": text.deal_label(game),
        "deal-name": game.deal.name,
        "notice": state.notice.text if state.notice else "",
    }
    if game.won:
        values |= {f"won-{name}": values[name] for name in ("score", "moves", "time")}
        values["won-note"] = text.win_note(game, state.records.points)
    for draw, mode in state.records.modes.items():
        seconds, score = mode.best_seconds, mode.best_score
        values[f"played-{draw}"] = str(mode.played)
        values[f"wins-{draw}"] = str(mode.wins)
        values[f"best-score-{draw}"] = text.NO_RECORD if score is None else str(score)
        values[f"best-time-{draw}"] = text.NO_RECORD if seconds is None else text.clock(seconds)
    return values


def enabled(state: State) -> dict[str, bool]:
    """Whether each command's buttons do anything now."""
    playing = state.phase == "playing"
    return {
        "undo": state.game.can_undo and not state.paused,
        "redo": state.game.can_redo and not state.paused,
        "hint": playing,
        "pause": playing,
        "previous": state.previous is not None,
    }


def visible(state: State) -> dict[str, bool]:
    """Whether each `data-when` element is shown."""
    settings, deal = state.settings, state.game.deal
    other_kind = deal.kind is not Kind.SHARED and deal.kind != settings.deals
    return {
        "paused": state.phase == "paused",
        "won": state.phase == "won",
        "finishable": state.phase == "playing" and bool(state.finish),
        "not-saving": not state.saving,
        "thinking": state.hint_wanted,
        "notice": state.notice is not None,
        "settings-await-deal": deal.draw != settings.draw or other_kind,
    }
