"""What the coach shows: its panel, a light on each card that it names, and the strip."""

from app.view import loss, strip
from app.view.activities.views import panel_of, strip_of
from app.view.coach_panel import Panel
from engine import Card
from game.coach import hints
from game.state import State
from game.words import reasons
from game.words.names import cards_named_in


def panel(state: State) -> Panel:
    """What the coach's panel holds. In an activity, a hint takes the place of its words."""
    if state.has_ended_in_loss:
        return loss.panel(state)
    shown = panel_of(state.activity) if state.activity else Panel()
    if not (hint := hints.in_words(state)):
        return shown
    hint = hint._replace(chance=None) if state.activity else hint
    return shown._replace(words=reasons.hint(hint, state.game, state.unseen_stock))


def named_cards(state: State) -> set[Card]:
    """The cards that the coach names, read from its words so that none can be missed."""
    return cards_named_in("".join(panel(state).fields.values()))


def strip_rows(state: State) -> list[strip.StripRow]:
    rows = strip_of(state.activity) if state.activity else []
    if state.shows_strip and state.is_in_play and not state.has_ended_in_loss:
        rows = [strip.stock_as_seen(state.game)]
    elif state.activity and state.is_open and not rows:
        rows = [strip.stock(state.game.position)]
    return [row for row in rows if row.groups]
