"""What keys mean, and where the focus may rest."""

from app.state import State
from app.taps import Spot
from engine.moves import COLUMNS, FOUNDATIONS, HOME, STOCK, WASTE
from engine.position import Position

_PLAIN_KEYS = {"d": "draw", "h": "hint", "escape": "escape"}


def command_for(key: str, *, control: bool, shift: bool) -> str | None:
    """`control` is Ctrl or Cmd."""
    key = key.lower()
    if not control:
        return _PLAIN_KEYS.get(key)
    if key == "z":
        return "redo" if shift else "undo"
    return "redo" if key == "y" else None


def destination_for(key: str) -> str | None:
    return key.upper() if key.upper() in (HOME, *COLUMNS) else None


def tab_stops(state: State) -> list[Spot]:
    """The stock, the playable cards and the selected card's destinations, in Tab order."""
    if state.phase != "playing":
        return []
    position = state.game.position
    targets = [move.pile for move in position.moves_of(state.selected)] if state.selected else []
    stops = [Spot(STOCK)]
    for pile in (WASTE, *FOUNDATIONS, *COLUMNS):
        stops += [Spot(pile, card) for card in position.playable(pile)]
        if pile in targets:
            stops.append(Spot(pile))
    return stops


def surviving_focus(position: Position, lost: Spot) -> Spot:
    """Where the focus goes when its stop is gone: with the card, or else to that pile's top."""
    if lost.card and (pile := position.lift(lost.card)[0]):
        return Spot(pile, lost.card)
    cards = position.playable(lost.pile)
    return Spot(lost.pile, cards[-1]) if cards else Spot(STOCK)
