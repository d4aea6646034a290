"""Keeps the keyboard's focus on something visible, whatever a command takes away."""

from collections.abc import Iterator
from contextlib import contextmanager

import js

from app.dom.browser import Element, by_id
from app.dom.table.table import Table
from game.play.keys import surviving_focus, tab_stops
from game.state import Phase, State


class Focus:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._scene: object = Phase.PLAYING
        self._is_framed = bool(js.klondike.isFramed)

    @contextmanager
    def kept(self, state: State) -> Iterator[None]:
        """Around the drawing of a state. An open dialog looks after its own."""
        element = js.document.activeElement
        spot = self._table.spot_of(element)
        yield
        if state.dialogs:
            self._scene = self._scene if self._scene == _scene(state) else None
            return
        old_scene, self._scene = self._scene, _scene(state)
        if self._is_framed and not js.document.hasFocus():
            return  # The outer page would scroll to it.
        if self._scene != old_scene:
            _home().focus()
        elif spot and state.takes_moves:
            if spot not in tab_stops(state):
                spot = surviving_focus(state.game.position, spot)
            self._table.element_of(spot).focus()
        elif not element.isConnected or element.matches(":disabled, [hidden], [hidden] *"):
            _home().focus()


def _scene(state: State) -> object:
    """When it changes, the focus starts afresh."""
    activity, shown = state.activity, state.shown_by_activity
    return (type(activity), shown.outcome, shown.asked) if activity else state.phase


def _home() -> Element:
    """What the markup on show names, or else the table: on the stock, Enter would make a move."""
    named = js.document.querySelector("[data-focus]:not(:disabled, [hidden], [hidden] *)")
    return named or by_id("table")
