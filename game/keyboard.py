"""What a key does. The page only names the key, and says where the focus is."""

from typing import NamedTuple

from engine import Move
from engine.moves import STOCK
from game.commands import BY_SLUG, Command
from game.play import keys
from game.play.taps import Spot
from game.state import State
from game.state.commands import Commands

_TAP_KEYS = ("enter", " ")
_OF_A_CARD = frozenset("0123456789atjqkcdhs")


class Meaning(NamedTuple):
    """A command to give, or a place for the focus. With neither, the key is only swallowed."""

    command: Commands | None = None
    arguments: tuple[object, ...] = ()
    focus: Spot | None = None


def meaning_of(key: str, state: State, spot: Spot | None, *, is_held: bool) -> Meaning | None:
    """What a key does with the focus on `spot`. None leaves it to the browser."""
    if (types := state.shown_by_activity.types) and key in _OF_A_CARD:
        return Meaning(types, (key,))
    if len(key) == 1 and key not in _TAP_KEYS and not state.settings.shortcuts:
        return None
    command, is_tap = _command_for(key, state), spot and key in _TAP_KEYS
    if is_held and (is_tap or command is Command.DRAW):
        # A held key goes through the stock, but neither turns the waste over nor plays a card.
        draws = state.game.position.stock and (command or spot == Spot(STOCK))
        return Meaning(Command.DRAW if draws else None)
    if command and (command.allowed(state) or isinstance(command, Command)):
        return Meaning(command)
    if is_tap:
        return Meaning(Command.TAP, (spot,))
    if key.startswith("arrow") and state.takes_moves:
        return Meaning(focus=keys.neighbour(state, spot, key) if spot else Spot(STOCK))
    card, pile = state.cues.selected or (spot and spot.card), keys.destination_for(key)
    return Meaning(Command.PLAY, (Move(card, pile),)) if card and pile else None


def _command_for(key: str, state: State) -> Commands | None:
    """An activity may give a key to a command of its own, so the one that is allowed is taken."""
    commands = [command for command in BY_SLUG.values() if key in command.value.keys]
    return max(
        commands, key=lambda each: (each.allowed(state), isinstance(each, Command)), default=None
    )
