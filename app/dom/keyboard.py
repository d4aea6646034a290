"""Keys, and a Tab order that follows the table rather than the order of the elements."""

import js

from app import intents, keys, taps
from app.dom.browser import Element, Event, find_all, listen
from app.dom.table_view import TableView
from app.session import Session
from engine.moves import Move


class KeyboardInput:
    def __init__(self, session: Session, table: TableView) -> None:
        self._session = session
        self._table = table
        listen(js.document, "keydown", self._key_down)

    def _key_down(self, event: Event) -> None:
        if event.altKey or js.document.querySelector("dialog[open]"):
            return
        if self._handle(event.key, control=event.ctrlKey or event.metaKey, shift=event.shiftKey):
            event.preventDefault()

    def _handle(self, key: str, *, control: bool, shift: bool) -> bool:
        if command := keys.command_for(key, control=control, shift=shift):
            self._session.command(command)
            return True
        if control:
            return False
        if key == "Tab":
            return self._tab(-1 if shift else 1)
        spot = self._table.focused()
        if spot and key in ("Enter", " "):
            self._session.apply(lambda state: taps.tap(state, spot))
            return True
        card = self._session.state.selected or (spot.card if spot else None)
        if card and (to := keys.destination_for(key)):
            self._session.apply(lambda state: intents.play(state, Move(card, to)))
            return True
        return False

    def _tab(self, step: int) -> bool:
        """The table comes first, then the buttons. Past either end the browser takes over."""
        buttons = [b for b in find_all("main :is(button, input)") if _takes_focus(b)]
        ring = self._table.stop_elements() + buttons
        focused = js.document.activeElement
        entry = 0 if step > 0 else len(ring) - 1
        index = ring.index(focused) + step if focused in ring else entry
        if 0 <= index < len(ring):
            ring[index].focus()
        elif index < 0:
            self._table.element.focus()  # It comes before all that it holds, so Tab leaves.
        return 0 <= index < len(ring)


def _takes_focus(button: Element) -> bool:
    return bool(not button.disabled and button.getClientRects().length)
