"""The words and switches around the table, as plain data."""

from dataclasses import asdict
from functools import lru_cache

from app.view import coaching, daily, deal_label, loss, win
from app.view.layout import longest_column
from engine import Game
from engine.moves import DRAW
from game.activities.learning import idea_on_show
from game.coach import hints, losses
from game.commands import Command
from game.history.rows import Purse
from game.play import choices, tips
from game.state import Phase, Settings, State
from game.state.findings import Light
from game.state.notices import Tip
from game.words import backup, coach, names, notices, reasons, sharing

_LONG_COLUMN = 11  # As --usual-run in table.css.
_SAID = frozenset({"coach", "notice", "coach-tip"})
_STYLED = frozenset(
    {"coach-tip", "docked", "hinting", "no-stop", "offer-rewind", "setting-up", "today"}
)


@lru_cache(maxsize=1)
def root_classes(settings: Settings) -> str:
    """Such as `felt-green` for a choice, and `large-print` for a switch that is on."""
    chosen = asdict(settings).items()
    classes = [name if value is True else f"{name}-{value}" for name, value in chosen if value]
    return " ".join(classes).replace("_", "-")


def status(state: State) -> dict[str, str]:
    """The status bar's fields. Scripts read its figures, so they are bare."""
    game = state.game
    return {
        "score": str(game.score) if game.deal.rules.is_scored else "",
        "moves": str(game.cursor),
        "time": names.clock(game.seconds),
        "points": str(state.log.points),
        "total": str(state.log.vegas_total(state.own.game, Purse.of(game.deal)))
        if game.deal.rules.pays_by_the_card
        else "",
        "stock-note": _stock_note(state),
        "deal": game.deal.name,
        "deal-label": deal_label.title(state),
        "deal-note": deal_label.note(state),
    }


def fields(state: State) -> dict[str, str]:
    """The text of each `data-field` element."""
    to_beat, entered = state.to_beat, state.findings.entered
    values = status(state) | {
        "deal-name": state.game.deal.name,
        "entered-verdict": coach.table_verdict(entered) if entered else "",
        "light": _light_words(state) if state.settings.light else "",
        "notice": notices.text(state.notice, state) if state.notice else "",
        "cost": _cost(state.game),
        "house-rules": " · ".join(names.house_rules(state.settings.rules)),
        "spent": loss.when_spent(state) if losses.is_spent(state) else "",
        **daily.fields(state),
        "to-beat": sharing.to_beat(to_beat, state.settings) if to_beat else "",
    }
    if state.offer:
        values |= backup.fields(state.offer, state)
    values |= coaching.panel(state).fields
    return values | win.fields(state) if state.is_won else values


def visible(state: State) -> set[str]:
    """The `data-when` of each element that the state shows."""
    cues, tip, is_lit = state.cues, tips.due(state), state.settings.light and state.is_in_play
    offers = notices.offers(state)
    is_offered = cues.request or Command.REWIND in offers or state.has_ended_in_loss
    is_lost = is_lit and state.findings.light is Light.UNWINNABLE
    can_rewind = is_lost and Command.REWIND.allowed(state) and not is_offered
    can_finish = Command.FINISH.allowed(state)
    is_idle = state.is_in_play and not (can_rewind or can_finish or state.has_ended_in_loss)
    is_docked = state.activity or state.has_ended_in_loss
    earned = choices.just_earned(state)
    parts = {
        "paused": state.phase is Phase.PAUSED,
        "won": state.is_won,
        "thinking": cues.request,
        "finishable": can_finish,
        "not-saving": not state.saving,
        "can-run": Command.RUN_STOCK.allowed(state),
        "lost": state.has_ended_in_loss,
        "activity": state.activity,
        "docked": is_docked,
        "hinting": hints.in_words(state) and not is_docked,
        "coach": is_docked or hints.in_words(state),
        "light": is_lit and not state.has_ended_in_loss,
        "can-rewind": can_rewind,
        "notice": state.notice,
        "numbered": state.game.deal.is_numbered and state.is_of_a_game,
        "of-a-game": state.is_of_a_game,
        "idea": idea_on_show(state),
        "cost": _cost(state.game),
        "today": is_idle and daily.is_on_offer(state),
        "to-beat": is_idle and state.to_beat,
        "coach-tip": tip is Tip.COACH,
        "comfort-tip": tip is Tip.COMFORT,
        "offered-file": state.offer and not state.offer.is_link,
        "offered-link": state.offer and state.offer.is_link,
        "reward": earned,
        "reward-unused": earned and getattr(state.settings, earned.setting) != earned.choice,
        "has-previous": Command.PREVIOUS.allowed(state),
        state.activity_name: True,
    }
    shown = {name for name, is_shown in parts.items() if is_shown} | state.shown_by_activity.parts
    return shown | {f"offer-{command.slug}" for command in offers}


def visible_by_their_words(fields: dict[str, str]) -> set[str]:
    """The parts that show whenever the field of the same name has any words."""
    return set(
        filter(fields.get, ("score", "total", "spent", "won-score", "won-badge", "won-decisions"))
    )


def main_classes(state: State, visible: set[str]) -> str:
    """What the style sheets need to know of what is shown, so that they need not search for it."""
    is_long = longest_column(state.game) > _LONG_COLUMN
    speaking = ["speaking"] if is_long or state.cues.request or visible & _SAID else []
    return " ".join([*sorted(visible & _STYLED), *speaking])


def _light_words(state: State) -> str:
    findings = state.findings
    if findings.light is Light.UNKNOWN and findings.chance is not None:
        return reasons.outlook(findings.chance, findings.cards)
    return coach.light(findings.light, findings.bounds)


def _stock_note(state: State) -> str:
    """How often the waste can still be turned over, or what the next tap would cost."""
    game, position = state.game, state.game.position
    if not position.can_tap_stock or state.has_ended_in_loss:
        return ""
    if position.passes:
        return f"\N{CLOCKWISE OPEN CIRCLE ARROW}{position.passes - 1}"
    is_unscored = state.settings.hide_score or not state.is_of_a_game
    return "" if position.stock or is_unscored else _cost(game.play([DRAW]))


def _cost(game: Game) -> str:
    """What the last move cost."""
    points = game.entries[game.cursor - 1].points if game.cursor else 0
    return f"\N{MINUS SIGN}{-points}" if points < 0 else ""
