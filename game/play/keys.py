"""The names of keys, and where they take the focus. `game.keyboard` says what each does."""

from engine import Pile, Position
from engine.moves import COLUMNS, FOUNDATIONS, HOME, STOCK, WASTE
from game.play.taps import Spot
from game.state import State

UNDO_KEYS, REDO_KEYS, HINT_KEYS = ("ctrl+z",), ("ctrl+y", "ctrl+shift+z"), ("h",)
_TOP_ROW = (*FOUNDATIONS, WASTE, STOCK)
_QUESTION_MARKS = ("?", "\N{ARABIC QUESTION MARK}", "\N{FULLWIDTH QUESTION MARK}")
_LAST_LATIN_LETTER = "\u024f"


def chord(key: str, code: str, *, control: bool, shift: bool) -> str:
    """Such as "d", "arrowup" or "ctrl+shift+z". `control` is Ctrl or Cmd."""
    if key in _QUESTION_MARKS:
        key = "?"
    elif code.startswith("Digit") and not shift:  # French keyboards have signs there.
        key = code.removeprefix("Digit")
    elif code.startswith("Key") and (key == "Process" or key > _LAST_LATIN_LETTER):
        # Another script, or an input method, has the letters where a US keyboard has them.
        key = code.removeprefix("Key")
    modifiers = ("ctrl+shift+" if shift else "ctrl+") if control else ""
    return modifiers + key.lower()


def destination_for(key: str) -> Pile | None:
    return next((pile for pile in (HOME, *COLUMNS) if pile.lower() == key), None)


def tab_stops(state: State) -> list[Spot]:
    """The stock, the playable cards and the selected card's destinations, in Tab order."""
    if not state.takes_moves:
        return []
    position, selected = state.game.position, state.cues.selected
    targets = [move.pile for move in position.moves_of(selected)] if selected else []
    stops = [Spot(STOCK)]
    for pile in (WASTE, *FOUNDATIONS, *COLUMNS):
        stops += [Spot(pile, card) for card in position.playable(pile)]
        if pile in targets:
            stops.append(Spot(pile))
    return stops


def neighbour(state: State, spot: Spot, arrow: str) -> Spot:
    """Left and right go from pile to pile, up and down along a column."""
    position = state.game.position
    if arrow in ("arrowup", "arrowdown"):
        cards = position.playable(spot.pile)
        if spot.card not in cards:
            return spot
        index = cards.index(spot.card) + (1 if arrow == "arrowdown" else -1)
        return Spot(spot.pile, cards[min(max(index, 0), len(cards) - 1)])
    ring = (*(_TOP_ROW[::-1] if state.settings.mirrored else _TOP_ROW), *COLUMNS)
    pile = ring[(ring.index(spot.pile) + (1 if arrow == "arrowright" else -1)) % len(ring)]
    return Spot(pile, *position.playable(pile)[-1:])


def surviving_focus(position: Position, lost: Spot) -> Spot:
    """Where the focus goes when its stop is gone: with the card, or else to that pile's top."""
    if lost.card and (pile := position.lift(lost.card)[0]):
        return Spot(pile, lost.card)
    cards = position.playable(lost.pile)
    if not cards and lost.card:
        return Spot(STOCK)
    return Spot(lost.pile, *cards[-1:])
