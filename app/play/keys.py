"""What keys mean, and where the focus may rest."""

from app.play.taps import Spot
from app.state import State
from engine.moves import COLUMNS, FOUNDATIONS, HOME, STOCK, WASTE
from engine.position import Position

_PLAIN_KEYS = {"d": "draw", "h": "hint", "c": "read-pile", "t": "read-table", "?": "keys"}


def command_for(key: str, *, control: bool, shift: bool) -> str | None:
    """`control` is Ctrl or Cmd."""
    key = key.lower()
    if key == "escape":
        return "escape"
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


def neighbour(position: Position, spot: Spot, key: str) -> Spot:
    """Left and right go from pile to pile, up and down along a column."""
    if key in ("ArrowUp", "ArrowDown"):
        cards = position.playable(spot.pile)
        if spot.card not in cards:
            return spot
        index = cards.index(spot.card) + (1 if key == "ArrowDown" else -1)
        return Spot(spot.pile, cards[min(max(index, 0), len(cards) - 1)])
    ring = (*FOUNDATIONS, WASTE, STOCK, *COLUMNS)
    pile = ring[(ring.index(spot.pile) + (1 if key == "ArrowRight" else -1)) % len(ring)]
    return Spot(pile, *position.playable(pile)[-1:])


def surviving_focus(position: Position, lost: Spot) -> Spot:
    """Where the focus goes when its stop is gone: with the card, or else to that pile's top."""
    if lost.card and (pile := position.lift(lost.card)[0]):
        return Spot(pile, lost.card)
    cards = position.playable(lost.pile)
    if not cards and lost.card:
        return Spot(STOCK)
    return Spot(lost.pile, *cards[-1:])
