"""The attributes that cards and slots carry, beyond their places: names, focus stops and rings."""

from app.play.taps import Spot
from app.state import State
from app.view import speech
from app.view.layout import column_style
from engine.cards import Card
from engine.moves import COLUMNS, STOCK, Move
from engine.position import Position

Marks = dict[tuple[Card | str, str], str]  # From a card or a slot, and an attribute, to its value.


def descriptions(position: Position, stops: list[Spot]) -> Marks:
    """Cards and slots come in reading order."""
    marks: Marks = {}
    for owner, label in speech.labels(position).items():
        marks[owner, "aria-label"] = label
        marks[owner, "role"] = "img" if isinstance(owner, str) else "button"
        marks[owner, "tabindex"] = "-1"
    for stop in stops:
        marks[stop.card or stop.pile, "tabindex"] = "0"
        marks[stop.card or stop.pile, "role"] = "button"
    for name, column in zip(COLUMNS, position.columns, strict=True):
        marks[name, "style"] = column_style(column)
    marks[STOCK, "data-count"] = str(len(position.stock))
    if not (position.stock or position.waste):
        marks[STOCK, "data-spent"] = ""
    return marks


def rings(state: State) -> Marks:
    position = state.shown.position
    marks: Marks = {}
    for move, attribute in ((state.hint, "data-hint"), (state.losing, "data-losing")):
        if move:
            marks[move.card or STOCK, attribute] = "from"
        if move and move.card:
            marks[move.pile, attribute] = "to"
    if state.selected:
        for card in position.lift(state.selected)[1]:
            marks[card, "data-selected"] = ""
            marks[card, "aria-pressed"] = "true"
        marks |= target_marks(position.moves_of(state.selected), None)
    return marks


def target_marks(moves: list[Move], landing: Move | None) -> Marks:
    return {(move.pile, "data-target"): "landing" if move == landing else "legal" for move in moves}
