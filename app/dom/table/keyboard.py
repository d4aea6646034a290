"""Keys, and a Tab order that follows the table rather than the order of the elements."""

import js

from app.dom.browser import Element, Event, find_all, listen, show_dialog
from app.dom.platform.feedback import announce
from app.dom.table.table import TableView
from app.play import keys, taps
from app.play import moves as intents
from app.play.taps import Spot
from app.session import Session
from app.view import speech
from engine.moves import STOCK


class KeyboardInput:
    def __init__(self, session: Session, table: TableView) -> None:
        self._session = session
        self._table = table
        listen(js.document, "keydown", self._key_down)
        listen(table.element, "click", self._activated)

    def _key_down(self, event: Event) -> None:
        if not getattr(event, "key", None):  # Autofill sends such events.
            return
        if dialog := js.document.querySelector("dialog[open]"):
            _keep_focus_in(dialog, event)
            return
        if event.altKey:
            return
        if self._handle(event.key, control=event.ctrlKey or event.metaKey, shift=event.shiftKey):
            event.preventDefault()

    def _handle(self, key: str, *, control: bool, shift: bool) -> bool:
        state, spot = self._session.state, self._table.focused()
        if len(key) == 1 and key != " " and not (control or state.settings.shortcuts):
            return False
        if command := keys.command_for(key, control=control, shift=shift):
            self._run(command, spot)
        elif control:
            return False
        elif key == "Tab":
            return self._tab(-1 if shift else 1)
        elif key.startswith("Arrow") and state.phase == "playing":
            there = keys.neighbour(state.game.position, spot, key) if spot else Spot(STOCK)
            self._table.element_of(there).focus()
        elif spot and key in ("Enter", " "):
            self._session.apply(lambda state: taps.tap(state, spot))
        elif (card := state.selected or (spot and spot.card)) and (to := keys.destination_for(key)):
            self._session.apply(lambda state: intents.play(state, taps.move_to(card, to)))
        else:
            return False
        return True

    def _run(self, command: str, spot: Spot | None) -> None:
        state = self._session.state
        if command == "keys":
            show_dialog("keys")
        elif not command.startswith("read-"):
            self._session.command(command)
        elif not state.paused:
            position = state.shown.position
            one_pile = spot and command == "read-pile"
            announce(
                speech.read_out(position, spot.pile)
                if spot and one_pile
                else speech.read_table(position)
            )

    def _activated(self, event: Event) -> None:
        """Screen readers and voice control send a click with no pointer before it."""
        pointed = event.detail or getattr(event, "pointerType", "")
        if not pointed and (spot := self._table.spot_of(event.target)):
            self._session.apply(lambda state: taps.tap(state, spot))

    def _tab(self, step: int) -> bool:
        """The table comes first, then the buttons. Past either end the browser takes over."""
        buttons = [b for b in find_all("main :is(button, input)") if _takes_focus(b)]
        ring = self._table.stop_elements() + buttons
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


def _keep_focus_in(dialog: Element, event: Event) -> None:
    """A modal dialog would let Tab out to the browser's own controls."""
    if event.key == "Tab":
        controls = dialog.querySelectorAll("button, input, select, textarea, summary, [tabindex]")
        ring = [control for control in controls if _takes_focus(control)]
        first, last = (ring[-1], ring[0]) if event.shiftKey else (ring[0], ring[-1])
        if js.document.activeElement == last:
            event.preventDefault()
            first.focus()


def _takes_focus(button: Element) -> bool:
    return bool(
        button.matches(":not(:disabled, details:not([open]) > :not(summary) *)")
        and button.getClientRects().length
    )
