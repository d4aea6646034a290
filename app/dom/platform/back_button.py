"""Makes the browser's Back close what is open, by a history entry for each open layer.

An entry stays when its layer is closed by a button, since going back takes time and would cut
across any other navigation. It is used again for the next layer, or skipped on the way out.
"""

import js

from app.dom.browser import DomEvent, listen
from game.commands import Command
from game.play.copies import layers
from game.session import Session
from game.state import Step


class BackButton:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._behind = _entries_behind()  # The game's own, and those of links.
        listen(js.window, "popstate", self._moved)

    def show(self, step: Step) -> None:
        while self._behind < layers(step.state) and _has_been_touched():
            self._behind += 1
            js.history.pushState(self._behind, "")

    def _moved(self, _event: DomEvent) -> None:
        if js.location.hash:  # A link has made an entry of its own.
            js.history.replaceState(self._behind + 1, "")
        before, self._behind = self._behind, _entries_behind()
        if self._behind < before and layers(self._session.state):
            for _ in range(before - self._behind):
                self._session.do(Command.BACK)
        elif self._behind < before:
            js.history.back()


def _has_been_touched() -> bool:
    """Safari's Back leaves the site from an entry that was made before any tap or key."""
    return not hasattr(js.navigator, "userActivation") or js.navigator.userActivation.hasBeenActive


def _entries_behind() -> int:
    return state if isinstance(state := js.history.state, int) else 0
