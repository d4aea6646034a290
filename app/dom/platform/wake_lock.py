"""Keeps the screen on while moves play by themselves, since nobody then touches it."""

from typing import Any

import js

from app.dom.browser import callback, listen
from game.state import Step


class WakeLock:
    def __init__(self) -> None:
        self._request: Any = None  # The promise of the lock, while one is wanted.
        self._is_refused = False
        self._release = callback(lambda lock: lock and lock.release())
        self._refused = callback(lambda _: setattr(self, "_is_refused", True))
        # WebKit refuses it without a recent tap.
        listen(js.window, "pointerup", lambda _: self._ask_again())

    def show(self, step: Step) -> None:
        """The browser drops the lock of a hidden page, so it is asked for again on return."""
        is_wanted = step.state.shown_by_activity.timed and not js.document.hidden
        if is_wanted and not self._request and hasattr(js.navigator, "wakeLock"):
            self._ask()
        elif self._request and not is_wanted:
            self._request.then(self._release)
            self._request = None

    def _ask_again(self) -> None:
        if self._request and self._is_refused:
            self._ask()

    def _ask(self) -> None:
        self._request = js.navigator.wakeLock.request("screen").catch(self._refused)
        self._is_refused = False
