"""The attributes that cards and slots carry, beyond their places: names, focus stops and rings."""

from app.view.arrows import in_sight
from app.view.coaching import named_cards
from app.view.layout import as_shown, column_style
from engine import Card, Move, Pile
from engine.moves import COLUMNS, STOCK
from game.play.keys import tab_stops
from game.state import State
from game.words.labels import labels

# From a card or a pile's slot, and the name of an attribute, to its value.
Attributes = dict[tuple[Card | Pile, str], str]


def descriptions(state: State) -> Attributes:
    """Cards and slots come in reading order."""
    position = state.game.position
    found: Attributes = {}
    for owner, label in labels(position, state.unseen_stock, state.is_open).items():
        found[owner, "aria-label"] = label
        found[owner, "role"] = "img" if isinstance(owner, Pile) else "button"
        found[owner, "tabindex"] = "-1"
    for stop in tab_stops(state):
        found[stop.card or stop.pile, "tabindex"] = "0"
        found[stop.card or stop.pile, "role"] = "button"
    for pile, column in zip(COLUMNS, as_shown(state.game), strict=True):
        found[pile, "style"] = column_style(column)
    found[STOCK, "data-count"] = str(len(position.stock))
    if state.has_ended_in_loss:
        found[STOCK, "data-spent"] = "lost"
    elif not position.can_tap_stock:
        found[STOCK, "data-spent"] = "passes" if position.waste else ""
    return found


def rings(state: State) -> Attributes:
    position, cues = state.game.position, state.cues
    found: Attributes = {(in_sight(c, position), "data-named"): "" for c in named_cards(state)}
    if move := state.hinted_move:
        found[move.card or STOCK, "data-hint"] = "from"
    if move and move.card:
        found[move.pile, "data-hint"] = "to"
    if asked := state.shown_by_activity.asked:
        found[asked, "data-named"] = "asked"
    if cues.selected:
        for card in position.lift(cues.selected)[1]:
            found[card, "data-selected"] = ""
            found[card, "aria-pressed"] = "true"
        found |= targets(position.moves_of(cues.selected), None)
    return found


def targets(moves: list[Move], landing: Move | None) -> Attributes:
    return {(move.pile, "data-target"): "landing" if move == landing else "legal" for move in moves}
