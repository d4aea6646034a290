"""Keeps the keyboard's focus on something visible, whatever a command takes away."""

from collections.abc import Iterator
from contextlib import contextmanager

import js

from app.dom.browser import by_id
from app.dom.table.table import Table
from app.play.keys import surviving_focus, tab_stops
from app.state import State
from app.state.modes import Mode, Paused, Playing, Reviewing, Showing, Won


class Focus:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._kind_of_mode: type = Playing

    @contextmanager
    def kept(self, state: State) -> Iterator[None]:
        """Around the drawing of a state. An open dialog looks after its own."""
        element = js.document.activeElement
        spot = self._table.spot_of(element)
        yield
        if state.dialogs:
            return
        old_kind, self._kind_of_mode = self._kind_of_mode, type(state.mode)
        if self._kind_of_mode is not old_kind:
            by_id(_home_of(state.mode)).focus()
        elif spot and state.takes_moves:
            if spot not in tab_stops(state):
                spot = surviving_focus(state.game.position, spot)
            self._table.element_of(spot).focus()
        elif not element.isConnected or element.matches(":disabled, [hidden], [hidden] *"):
            by_id(_home_of(state.mode)).focus()


def _home_of(mode: Mode) -> str:
    """The id of what takes the focus when this mode begins, or when the focus is lost."""
    match mode:
        case Paused():
            return "resume"
        case Won():
            return "won-title"
        case Reviewing():
            return "timeline"
        case Showing(running=running):
            return "show-pause" if running else "show-play"
    return "table"  # Not the stock, where one Enter too many would make a move.
