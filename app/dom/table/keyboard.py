"""Keys, and a Tab order that follows the table rather than the order of the elements."""

import js

from app.dom.browser import DomEvent, Element, by_id, find_all, listen
from app.dom.platform.feedback import announce
from app.dom.table.table import Table
from game.commands import Command
from game.keyboard import meaning_of
from game.play import keys
from game.session import Session
from game.state import Dialog, Step
from game.state.events import BrowserTask
from game.words.labels import read_pile, read_table


class KeyboardInput:
    def __init__(self, session: Session, table: Table) -> None:
        self._session = session
        self._table = table
        listen(js.document, "keydown", self._key_down)
        listen(table.element, "click", self._activated)

    def show(self, step: Step) -> None:
        state = step.state
        if BrowserTask.READ_PILE in step.events and (spot := self._table.focused()):
            announce(read_pile(state.game.position, spot.pile, state.unseen_stock, state.is_open))
        elif BrowserTask.READ_PILE in step.events or BrowserTask.READ_TABLE in step.events:
            announce(read_table(state.game.position, state.unseen_stock, state.is_open))

    def _key_down(self, event: DomEvent) -> None:
        if not getattr(event, "key", None):  # Autofill sends such events.
            return
        # Some layouts need AltGr for a question mark, and Windows reports it as Ctrl and Alt.
        if event.altKey and event.key != "?":
            return
        if Dialog.ENTER not in self._session.state.dialogs:  # A phone's own keyboard types there.
            js.document.body.classList.add("has-keys")
        if dialogs := self._session.state.dialogs:
            _keep_focus_in(by_id(dialogs[-1]), event)
            return
        control = (event.ctrlKey or event.metaKey) and not event.altKey
        key = keys.chord(event.key, event.code, control=control, shift=event.shiftKey)
        if key == "tab":
            handled = self._tab(-1 if event.shiftKey else 1)
        else:
            handled = self._press(key, held=event.repeat)
        if handled:
            event.preventDefault()

    def _press(self, key: str, *, held: bool) -> bool:
        meaning = meaning_of(key, self._session.state, self._table.focused(), is_held=held)
        if meaning and meaning.command:
            self._session.do(meaning.command, *meaning.arguments)
        elif meaning and meaning.focus:
            self._table.element_of(meaning.focus).focus()
        return meaning is not None

    def _activated(self, event: DomEvent) -> None:
        """Screen readers and voice control send a click with no pointer before it."""
        pointed = event.detail or getattr(event, "pointerType", "")
        if not pointed and (spot := self._table.spot_of(event.target)):
            self._session.do(Command.TAP, spot)

    def _tab(self, step: int) -> bool:
        """The table comes first, then the buttons. Past either end the browser takes over."""
        stops = map(self._table.element_of, keys.tab_stops(self._session.state))
        ring = [*stops, *filter(_takes_focus, find_all("main :is(button, input)"))]
        focused = js.document.activeElement
        entry = 0 if step > 0 else len(ring) - 1
        index = ring.index(focused) + step if focused in ring else entry
        if focused not in ring and self._table.focused():
            return False  # On a pile that only the arrow keys reach.
        if 0 <= index < len(ring):
            ring[index].focus()
        elif index < 0:
            self._table.element.focus()  # It comes before all that it holds, so Tab leaves.
        return 0 <= index < len(ring)


def _keep_focus_in(dialog: Element, event: DomEvent) -> None:
    """A modal dialog would let Tab out to the browser's own controls."""
    if event.key == "Tab":
        focusable = "a, button, input, select, textarea, summary, [tabindex]"
        controls = dialog.querySelectorAll(focusable)
        ring = [control for control in controls if _takes_focus(control)]
        first, last = (ring[-1], ring[0]) if event.shiftKey else (ring[0], ring[-1])
        if js.document.activeElement == last:
            event.preventDefault()
            first.focus()


def _takes_focus(button: Element) -> bool:
    return bool(
        button.matches(":not(:disabled, details:not([open]) > :not(summary) *)")
        and button.getClientRects().length
        and js.getComputedStyle(button).visibility == "visible"
    )
