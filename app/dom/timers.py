"""What happens by itself as time passes: the clock, the finish and Show me."""

from collections.abc import Callable

import js

from app.commands import Command
from app.dom.browser import Timer, pace
from app.play import clock
from app.session import Session
from app.state import State, Step
from app.state.modes import Finishing, Mode, Showing

_FINISH_CARD_MS, _FINISH_DRAW_MS = 85, 45
_SHOW_ME_MOVE_MS = 900


class Timers:
    def __init__(self, session: Session, show_clock: Callable[[State], None]) -> None:
        self._session, self._show_clock = session, show_clock
        self._clock = Timer(self._tick)
        self._next_move = Timer(self._move_on)
        self._timed: Mode | None = None  # The mode whose next move is on its way.

    def show(self, step: Step) -> None:
        state = step.state
        self._wind_clock(state)
        mode = None if state.dialogs or js.document.hidden else state.mode
        if mode == self._timed:
            return
        self._timed = mode
        self._next_move.clear()
        if isinstance(mode, Finishing):
            is_card = state.game.entries[state.shown.cursor].move.card
            wait_ms = _FINISH_CARD_MS if is_card else _FINISH_DRAW_MS
            self._next_move.set(wait_ms * pace(state.settings))
        elif isinstance(mode, Showing) and mode.running:
            self._next_move.set(_SHOW_ME_MOVE_MS)

    def _move_on(self) -> None:
        state = self._session.state
        if isinstance(state.mode, Showing):
            self._session.do(Command.SHOW_NEXT)
        else:
            self._session.do(Command.FINISH_NEXT if pace(state.settings) else Command.FINISH_SKIP)

    def _tick(self) -> None:
        self._session.tick()
        self._show_clock(self._session.state)
        self._wind_clock(self._session.state)

    def _wind_clock(self, state: State) -> None:
        self._clock.clear()
        if clock.runs(state) and not js.document.hidden:
            self._clock.set(1000 - state.game.clock_ms % 1000)
