"""Opening and closing dialogs."""

from dataclasses import replace
from itertools import takewhile

from game.state import Dialog, State, Step
from game.state.events import Opened


def open_dialog(state: State, dialog: Dialog) -> Step:
    """Opens a dialog on top of any that are open."""
    return Step(replace(state, dialogs=(*_beneath(state, dialog), dialog)), Opened(dialog))


def close_dialog(state: State, dialog: Dialog) -> Step:
    """Closes a dialog, and any that are on top of it."""
    dialogs = _beneath(state, dialog)
    offer = state.offer if Dialog.CONFIRM_IMPORT in dialogs else None
    return Step(replace(state, dialogs=dialogs, offer=offer))


def close_those_worded_once(state: State) -> Step:
    """When a link or another tab changes the language. Most dialogs are worded as they open."""
    staying = (Dialog.SETTINGS, Dialog.CONFIRM_IMPORT)
    return Step(replace(state, dialogs=tuple(d for d in state.dialogs if d in staying)))


def _beneath(state: State, dialog: Dialog) -> tuple[Dialog, ...]:
    return tuple(takewhile(lambda other: other is not dialog, state.dialogs))
