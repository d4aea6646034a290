"""Keeps open the dialogs that the state names, and no others."""

import js

from app.commands import Command
from app.dom.browser import Event, by_id, listen
from app.session import Session
from app.state import Step
from app.state.dialogs import Dialog


class DialogStack:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._open: tuple[Dialog, ...] = ()
        # Escape and a phone's Back give `cancel` at once, or at least `close` a frame later.
        for kind in ("cancel", "close"):
            listen(js.document, kind, self._dismissed, first=True)

    def show(self, step: Step) -> None:
        wanted = step.state.dialogs
        while self._open != wanted[: len(self._open)]:
            by_id(self._open[-1]).close()
            self._open = self._open[:-1]
        for dialog in wanted[len(self._open) :]:
            by_id(dialog).showModal()
        self._open = wanted

    def _dismissed(self, event: Event) -> None:
        element = event.target
        if element.id in self._open and (event.type == "cancel" or not element.open):
            self._session.do(Command.CLOSE_DIALOG, Dialog(element.id))
