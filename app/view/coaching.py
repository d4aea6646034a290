"""What the coach's words put on the table: a light on each card that they name, and the strip."""

from app.view import strip
from app.view.activities.views import fields_of, strip_of
from engine import Card
from game.coach import hints
from game.state import State
from game.words import reasons
from game.words.names import cards_named_in


def hint_words(state: State) -> str:
    if not (hint := hints.in_words(state)):
        return ""
    hint = hint._replace(chance=None) if state.activity else hint
    return reasons.hint(hint, state.game, state.shown_by_activity.knows_the_stock)


def named_cards(state: State) -> set[Card]:
    """The cards that the coach names, read from its words so that none can be missed."""
    said = fields_of(state.activity).values() if state.activity else ()
    return cards_named_in("".join([hint_words(state), *said]))


def strip_rows(state: State) -> list[strip.StripRow]:
    rows = strip_of(state.activity) if state.activity else []
    if state.shows_strip and state.is_in_play and not state.has_ended_in_loss:
        rows = [strip.stock_as_seen(state.game)]
    return [row for row in rows if row.groups]
