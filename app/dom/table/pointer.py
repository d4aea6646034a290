"""Taps, long presses and drags, from one pointer at a time. Two fingers only zoom."""

from dataclasses import dataclass

import js

from app.dom.browser import DomEvent, Timer, listen, pace, touch_of
from app.dom.table.drag import Drag
from app.dom.table.measuring import spot_at
from app.dom.table.table import Table
from engine import Position
from engine.moves import STOCK, WASTE
from game.commands import Command
from game.play.geometry import TAP_SLOP_PX, Touch
from game.play.taps import Spot
from game.session import Session
from game.state import Step

_LONG_PRESS_MS = 450
_BRIEF_MS = 250  # A press this short that stays on its own card is a tap, however it shook.
_DRIFT_PX = 20  # So is a slow one that stays this near to where it began.
_SLIDE_OFF_PX = 40


@dataclass
class _Press:
    pointer: int
    start: Touch
    spot: Spot | None
    position: Position
    is_tap: bool
    drag: Drag | None = None
    has_drifted: bool = False
    second_finger: Touch | None = None  # Where it came down.


class PointerInput:
    def __init__(self, session: Session, table: Table) -> None:
        self._session = session
        self._table = table
        self._press: _Press | None = None
        self._long_press = Timer(self._held_long)
        listen(table.element, "pointerdown", self._down)
        listen(js.window, "pointermove", self._moved)
        listen(js.window, "pointerup", self._up)
        listen(js.window, "pointercancel", self._pointer_lost)
        # After a touchend the browser would focus whichever card had just come under the finger.
        # And Chromium would take a quick drag for a fling, and swallow the tap that stops it.
        for kind in ("contextmenu", "touchend"):
            listen(table.element, kind, _prevent)
        listen(table.element, "touchmove", _prevent_unless_pinching)
        listen(js.window, "blur", lambda _: self._end())
        listen(js.window, "resize", self._resized)

    def show(self, step: Step) -> None:
        """A key or a button may change the game under a held card; the press then ends."""
        press, state = self._press, step.state
        can_play = state.takes_moves and not state.dialogs
        if press and not (can_play and state.game.position is press.position):
            self._end()

    def _down(self, event: DomEvent) -> None:
        if event.button != 0:
            return
        if self._press and not event.isPrimary:
            self._press.second_finger = touch_of(event)
            self._long_press.clear()
            return
        self._end()
        touch, state = touch_of(event), self._session.state
        is_tap = not event.defaultPrevented  # See app.dom.double_tap_guard.
        if state.takes_moves:
            spot = spot_at(self._table, state.game.position, touch)
            self._press = _Press(event.pointerId, touch, spot, state.game.position, is_tap)
            if spot and spot.card:
                self._long_press.set(_LONG_PRESS_MS)
        elif is_tap:
            self._session.do(Command.FINISH_SKIP)

    def _moved(self, event: DomEvent) -> None:
        press = self._press
        if not press:
            return
        touch, card = touch_of(event), press.spot.card if press.spot else None
        is_its_own = event.pointerId == press.pointer
        distance = touch.distance(press.start if is_its_own else press.second_finger or touch)
        if press.second_finger and distance > TAP_SLOP_PX:  # It is a pinch.
            self._end()
        if not (self._press and is_its_own):
            return
        if distance > _DRIFT_PX:
            press.has_drifted = True
            self._long_press.clear()
        if card and not press.drag and distance > TAP_SLOP_PX:
            press.drag = Drag(self._table, press.position, card, press.start)
        if press.drag:
            press.drag.follow(touch)
            if self._session.state.cues.selected and not _may_be_a_tap(press, touch):
                self._session.do(Command.SELECT, None)

    def _up(self, event: DomEvent) -> None:
        self._moved(event)
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        self._end()
        drag, touch = press.drag, touch_of(event)
        if drag and not _may_be_a_tap(press, touch):
            if drag.landing:
                self._session.do(Command.PLAY, drag.landing)
        elif press.is_tap and not self._slid_off_stock(press, touch):
            self._session.do(Command.TAP, press.spot)

    def _slid_off_stock(self, press: _Press, touch: Touch) -> bool:
        """Whether the player thought better of a draw. A swipe to the waste still draws."""
        if press.spot != Spot(STOCK) or touch.distance(press.start) <= _SLIDE_OFF_PX:
            return False
        spot = spot_at(self._table, press.position, touch)
        return not (spot and spot.pile in (STOCK, WASTE))

    def _held_long(self) -> None:
        press = self._press
        if press and press.spot and not self._session.state.cues.selected:
            press.is_tap = False
            self._session.do(Command.SELECT, press.spot.card)

    def _pointer_lost(self, event: DomEvent) -> None:
        if self._press and event.pointerId == self._press.pointer:
            self._end()

    def _resized(self, _: DomEvent) -> None:
        if self._press and self._press.drag:
            self._press.drag.refit()

    def _end(self) -> None:
        if self._press and self._press.drag:
            self._press.drag.let_go(pace(self._session.state.settings))
        self._press = None
        self._long_press.clear()


def _may_be_a_tap(press: _Press, touch: Touch) -> bool:
    is_brief = touch.at_ms - press.start.at_ms < _BRIEF_MS
    return bool(press.drag and not press.drag.has_left and (is_brief or not press.has_drifted))


def _prevent_unless_pinching(event: DomEvent) -> None:
    if event.touches.length == 1:
        _prevent(event)


def _prevent(event: DomEvent) -> None:
    if event.cancelable:
        event.preventDefault()
