"""Keeps the screen on while moves play by themselves, since nobody then touches it."""

from typing import Any

import js

from app.dom.browser import callback
from game.state import Step


class WakeLock:
    def __init__(self) -> None:
        self._request: Any = None  # The promise of the lock, while one is wanted.
        self._release = callback(lambda lock: lock and lock.release())

    def show(self, step: Step) -> None:
        """The browser drops the lock of a hidden page, so it is asked for again on return."""
        is_wanted = step.state.shown_by_activity.timed and not js.document.hidden
        if is_wanted and not self._request and hasattr(js.navigator, "wakeLock"):
            self._request = js.navigator.wakeLock.request("screen").catch(js.Function.prototype)
        elif self._request and not is_wanted:
            self._request.then(self._release)
            self._request = None
