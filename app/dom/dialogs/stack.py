"""Keeps open the dialogs that the state names, and no others."""

import js

from app.dom.browser import DomEvent, Element, by_id, find_all, listen
from game.commands import Command
from game.session import Session
from game.state import Dialog, Step
from game.state.events import Opened


class DialogStack:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._open: tuple[Dialog, ...] = ()
        self._focused: dict[Dialog, Element] = {}  # When each was last closed.
        # Escape and a phone's Back give `cancel` at once, or at least `close` a frame later.
        for kind in ("cancel", "close"):
            listen(js.document, kind, self._dismissed, first=True)
        self._pressed: Element = None
        for dialog in find_all("dialog:not([role=alertdialog])"):
            listen(dialog, "pointerdown", lambda event: setattr(self, "_pressed", event.target))
            listen(dialog, "click", self._clicked)

    def show(self, step: Step) -> None:
        wanted = step.state.dialogs
        while self._open != wanted[: len(self._open)]:
            self._focused[self._open[-1]] = js.document.activeElement
            by_id(self._open[-1]).close()
            self._open = self._open[:-1]
        for dialog in wanted[len(self._open) :]:
            by_id(dialog).showModal()
            if Opened(dialog) not in step.events and dialog in self._focused:  # After a review.
                self._focused[dialog].focus()
        self._open = wanted

    def _clicked(self, event: DomEvent) -> None:
        """A tap on the dimmed table lands on the dialog itself, and on none of its parts."""
        if event.currentTarget == event.target == self._pressed:
            self._session.do(Command.CLOSE_DIALOG, Dialog(event.target.id))

    def _dismissed(self, event: DomEvent) -> None:
        element = event.target
        if element.id in self._open and (event.type == "cancel" or not element.open):
            self._session.do(Command.CLOSE_DIALOG, Dialog(element.id))
