"""Taps, long presses and drags, from one pointer at a time."""

from dataclasses import dataclass

import js

from app.dom.browser import AfterFrame, Event, Timer, listen
from app.dom.table.drag import Drag
from app.dom.table.table import TableView
from app.play import moves as intents
from app.play import taps
from app.play.geometry import LONG_PRESS_MS, TAP_SLOP_PX, Touch
from app.play.taps import Spot
from app.session import Session
from app.state import State
from engine.moves import STOCK
from engine.position import Position


@dataclass
class _Press:
    pointer: int
    start: Touch
    spot: Spot | None
    position: Position
    is_tap: bool
    drag: Drag | None = None


class PointerInput:
    def __init__(self, session: Session, table: TableView) -> None:
        self._session = session
        self._table = table
        self._press: _Press | None = None
        self._last_playing_tap: Touch | None = None
        self._long_press = Timer(self._held_long)
        self._lifting = AfterFrame(self._lift)
        listen(table.element, "pointerdown", self._down)
        listen(js.window, "pointermove", self._moved)
        listen(js.window, "pointerup", self._up)
        listen(js.window, "pointercancel", self._pointer_lost)
        # After a mouseup the browser would lay out the page at once, to look for selected text.
        # After a touchend it would focus whichever card had just come under the finger.
        for kind in ("contextmenu", "mouseup", "touchend"):
            listen(table.element, kind, _prevent)
        listen(js.window, "blur", lambda _: self._give_up())
        listen(js.window, "resize", self._resized)

    def before_drawing(self, state: State) -> None:
        """A key or a button may change the game under a held card; the press then ends."""
        press = self._press
        if press and (state.shown.position is not press.position or state.paused):
            self._end()

    def _down(self, event: Event) -> None:
        if event.button != 0 or (self._press and not event.isPrimary):
            return
        self._give_up()
        touch, state = _touch(event), self._session.state
        if state.phase == "finishing":
            self._session.apply(intents.show_rest_of_finish)
        if state.phase != "playing":
            return
        earlier = self._last_playing_tap
        repeated = bool(earlier and touch.doubles(earlier))
        spot = self._table.spot_at(touch)
        self._press = _Press(event.pointerId, touch, spot, state.game.position, not repeated)
        if spot and spot.card:
            self._long_press.set(LONG_PRESS_MS)

    def _moved(self, event: Event) -> None:
        if (press := self._follow(event)) and press.drag:
            press.drag.show_targets()

    def _follow(self, event: Event) -> _Press | None:
        """The press that the event belongs to, brought up to date."""
        press = self._press
        if not press or event.pointerId != press.pointer:
            return None
        touch, card = _touch(event), press.spot.card if press.spot else None
        if press.drag:
            press.drag.follow(touch)
        elif card and touch.distance(press.start) > TAP_SLOP_PX:
            self._long_press.clear()
            if self._session.state.selected:
                self._session.apply(lambda state: intents.select(state, None))
            press.drag = Drag(self._table, press.position, card, press.start)
            press.drag.follow(touch)
            self._lift()
        return press

    def _lift(self) -> None:
        drag = self._press.drag if self._press else None
        if drag and drag.lift_some():
            self._lifting.request()
        elif drag and self._table.focused():  # To keep focus on a card would slow its drop.
            self._table.element.focus()

    def _up(self, event: Event) -> None:
        if not (press := self._follow(event)):
            return
        move = press.drag.landing if press.drag else None
        self._end()
        self._last_playing_tap = None
        if press.drag:
            self._session.apply(lambda state: intents.play(state, move) if move else state)
        elif press.is_tap:
            self._session.apply(lambda state: taps.tap(state, press.spot))
            played = self._session.state.game.position is not press.position
            if played and press.spot and press.spot.pile != STOCK:
                self._last_playing_tap = _touch(event)

    def _held_long(self) -> None:
        press = self._press
        if press and press.spot and not self._session.state.selected:
            press.is_tap, card = False, press.spot.card
            self._session.apply(lambda state: intents.select(state, card))

    def _pointer_lost(self, event: Event) -> None:
        if self._press and event.pointerId == self._press.pointer:
            self._give_up()

    def _resized(self, _: Event) -> None:
        if self._press and self._press.drag:
            self._press.drag.refit()

    def _give_up(self) -> None:
        """End the press with no move. Drawing again slides any held cards back."""
        if self._press:
            self._end()
            self._session.refresh()

    def _end(self) -> None:
        if self._press and self._press.drag:
            self._press.drag.let_go()
        self._press = None
        self._long_press.clear()


def _prevent(event: Event) -> None:
    if event.cancelable:
        event.preventDefault()


def _touch(event: Event) -> Touch:
    return Touch(event.clientX, event.clientY, event.timeStamp)
