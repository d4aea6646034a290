"""Makes the browser's Back close what is open, by a history entry for each open layer.

An entry stays when its layer is closed by a button, since going back takes time and would cut
across any other navigation. It is used again for the next layer, or skipped on the way out.
"""

import js

from app.commands import Command
from app.dom.browser import DomEvent, listen
from app.play.copies import layers
from app.session import Session
from app.state import Step


class BackButton:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._entries = _entries_behind()
        listen(js.window, "popstate", self._moved)

    def show(self, step: Step) -> None:
        while self._entries < layers(step.state) and _has_been_touched():
            self._entries += 1
            js.history.pushState(self._entries, "")

    def _moved(self, _: DomEvent) -> None:
        if js.location.hash:  # A link has made an entry of its own.
            js.history.replaceState(self._entries + 1, "")
        before, self._entries = self._entries, _entries_behind()
        if self._entries < before and layers(self._session.state):
            self._session.do(Command.BACK)
        elif self._entries < before:
            js.history.back()


def _has_been_touched() -> bool:
    """Safari's Back leaves the site from an entry that was made before any tap or key."""
    return not hasattr(js.navigator, "userActivation") or js.navigator.userActivation.hasBeenActive


def _entries_behind() -> int:
    return state if isinstance(state := js.history.state, int) else 0
