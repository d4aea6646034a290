"""The one guard against a double tap whose second half lands on what the first has uncovered.

It cancels the stray press, which the table then takes for no tap, and swallows the click after it.
A held Enter is treated alike: it stops once the focus has moved on.
"""

import js

from app.dom.browser import DomEvent, listen, touch_of
from app.dom.table.measuring import spot_at
from app.dom.table.table import Table
from game.play.double_taps import DoubleTaps
from game.session import Session

_CONTROLS = "button, label, summary, input, select, textarea"


class DoubleTapGuard:
    def __init__(self, session: Session, table: Table) -> None:
        self._session, self._table = session, table
        self._taps = DoubleTaps()
        self._is_stray = False
        self._key_target: object = None
        listen(js.window, "pointerdown", self._pressed, first=True)
        listen(js.window, "pointerup", lambda e: self._taps.release(touch_of(e)), first=True)
        listen(js.window, "keydown", self._key_down, first=True)
        listen(js.window, "click", self._clicked, first=True)

    def _pressed(self, event: DomEvent) -> None:
        touch = touch_of(event)
        target: object
        if self._table.element.contains(event.target):
            target = spot_at(self._table, self._session.state.game.position, touch)
        elif event.target.closest("[data-once]"):  # What it does has changed with the first tap.
            target = object()
        else:
            target = event.target.closest(_CONTROLS)
        by_mouse = event.pointerType == "mouse"
        self._is_stray = self._taps.press_is_stray(touch, target, by_mouse=by_mouse)
        if self._is_stray:
            event.preventDefault()

    def _key_down(self, event: DomEvent) -> None:
        self._taps.forget()
        if not getattr(event, "repeat", False):
            self._key_target = event.target
        elif event.key in ("Enter", " ") and event.target != self._key_target:
            _swallow(event)

    def _clicked(self, event: DomEvent) -> None:
        if self._is_stray and event.detail:  # A click from a key or a script has no detail.
            _swallow(event)


def _swallow(event: DomEvent) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
