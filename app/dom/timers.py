"""What happens by itself as time passes: the clock, a new day, the finish, an activity's moves."""

from collections.abc import Callable

import js

from app.dom.browser import Timer, date_ms, pace
from app.dom.platform.formats import today
from game.commands import Command
from game.play import clock
from game.session import Session
from game.state import State, Step
from game.state.commands import Commands

_FINISH_CARD_MS, _FINISH_DRAW_MS = 85, 45
_MINUTE_MS = 60_000


class Timers:
    def __init__(self, session: Session, show_clock: Callable[[State], None]) -> None:
        self._session, self._show_clock = session, show_clock
        self._clock, self._minute = Timer(self._tick), Timer(self._watch_the_date)
        self._next_move = Timer(self._move_on)
        self._timed: tuple[Commands, int] | None = None  # The command, and the move it follows.
        self._minute.set(0)

    def show(self, step: Step) -> None:
        state = step.state
        self._wind_clock(state)
        due = None if state.dialogs or js.document.hidden else _due(state)
        if (timed := due and (due[0], state.game.cursor)) != self._timed:
            self._timed = timed
            self._next_move.clear()
            if due:
                self._next_move.set(due[1])

    def _move_on(self) -> None:
        if self._timed:
            self._session.do(self._timed[0])

    def _tick(self) -> None:
        self._session.tick()
        self._show_clock(self._session.state)
        self._wind_clock(self._session.state)

    def _wind_clock(self, state: State) -> None:
        self._clock.clear()
        if clock.runs(state) and not js.document.hidden:
            self._clock.set(1000 - state.game.clock_ms % 1000)

    def _watch_the_date(self) -> None:
        """Looks each minute, since a timer for midnight is late once the device has slept."""
        self._minute.set(_MINUTE_MS - date_ms() % _MINUTE_MS)
        if today() != self._session.state.today:
            self._session.catch_up()


def _due(state: State) -> tuple[Commands, float] | None:
    if not state.finish_moves_left:
        return state.shown_by_activity.timed
    speed, is_card = pace(state.settings), state.game.entries[state.game.cursor].move.card
    wait_ms = speed * (_FINISH_CARD_MS if is_card else _FINISH_DRAW_MS)
    return Command.FINISH_NEXT if speed else Command.FINISH_SKIP, wait_ms
