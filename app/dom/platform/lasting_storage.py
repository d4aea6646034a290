"""Whether the browser has promised to keep the saves, and when an export was last started."""

import re

import js

from app.dom.browser import Timer, by_id, callback, date_ms, listen
from game.state import Dialog, Host, Step
from game.state.events import Happened, Opened
from game.state.notices import Exported, Notice
from game.storage.journal import Storage
from game.words import backup as words

# Both are about this device, so no export has them.
_EXPORTED, _ASKED = "exported", "asked-when-installed"


def host() -> Host:
    """Only Apple's browsers have `standalone`, and on a Mac only since Safari 17."""
    standalone, agent = getattr(js.navigator, "standalone", None), js.navigator.userAgent
    if js.klondike.isFramed:  # Only the outer page could be installed.
        return Host.BROWSER
    if standalone is True or js.matchMedia("(display-mode: standalone)").matches:
        return Host.INSTALLED_APP
    is_safari = re.search(r"(iPhone|iPad|Macintosh).*AppleWebKit(?!.*Chrome/)", agent)
    return Host.SAFARI_TAB if standalone is False or is_safari else Host.BROWSER


class LastingStorage:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._manager = getattr(js.navigator, "storage", None)  # Plain HTTP has none.
        self._heard = callback(self._hear)
        self._is_lasting = self._has_games = False
        self._had_points: bool | None = None
        self._notice: Notice | None = None
        listen(js.window, "appinstalled", lambda _: self._call("persist"))
        Timer(self._start).set(0)

    def show(self, step: Step) -> None:
        state = step.state
        has_points = state.log.points > 0
        is_first = has_points and self._had_points is False  # There is now something to lose.
        # Chrome decides silently, by how much the site is used. Firefox prompts each time.
        asks_again = Happened.WON in step.events and "Firefox/" not in js.navigator.userAgent
        if (is_first or asks_again) and not self._is_lasting:
            self._call("persist")
        if isinstance(state.notice, Exported) and state.notice is not self._notice:
            self._storage.set(_EXPORTED, str(date_ms()))
        self._had_points, self._notice = has_points, state.notice
        if Opened(Dialog.GAMES) in step.events:
            self._has_games = state.log.has_games
            self._draw()
            self._call("persisted")

    def _start(self) -> None:
        """Chrome expects to be asked again once installed. Firefox prompts, so it is only once."""
        is_due = host() is Host.INSTALLED_APP and not self._storage.get(_ASKED)
        self._call("persist" if is_due and self._storage.set(_ASKED, "1") else "persisted")

    def _call(self, method: str) -> None:
        if self._manager and hasattr(self._manager, method):
            getattr(self._manager, method)().then(self._heard, js.Boolean)

    def _hear(self, is_lasting: object = False) -> None:
        self._is_lasting = is_lasting is True
        self._draw()

    def _draw(self) -> None:
        is_shown = self._has_games and not self._is_lasting
        by_id("games-backup").hidden = not is_shown
        if is_shown:
            when = re.fullmatch("[0-9]{1,15}", self._storage.get(_EXPORTED) or "")
            by_id("last-export").textContent = words.last_export(int(when[0]) if when else None)
