"""The page coming and going: links, other tabs, being hidden, and caches for the next visit."""

from collections.abc import Callable
from functools import partial

import js

from app.dom.browser import DomEvent, Timer, listen
from app.dom.platform.language import LanguageChoice
from app.dom.platform.local_storage import LocalStorage
from app.view.first_paint import picture_of
from engine.formats.links import split_language
from game.commands import Command
from game.session import Session
from game.state import Step
from game.storage.parts import KEYS

_IDLE_MS = 3000  # So that it seldom meets a tap. Leaving the page does not wait for it.


class Lifecycle:
    def __init__(self, session: Session, storage: LocalStorage, language: LanguageChoice) -> None:
        self._language = language
        self._session, self._storage = session, storage
        self._idle = Timer(self._keep_caches)
        for target, kind in ((js.document, "visibilitychange"), (js.window, "pageshow")):
            listen(target, kind, lambda _: self._set_visible(not js.document.hidden))
        listen(js.window, "pagehide", lambda _: self._set_visible(False))
        listen(js.window, "storage", self._saved_elsewhere)
        listen(
            js.window,
            "hashchange",
            lambda _: self._follow_link(partial(session.do, Command.OPEN_LINK)),
        )

    def start(self) -> None:
        self._follow_link(self._session.start)
        if js.document.hidden:
            self._session.set_visible(False)

    def show(self, _: Step) -> None:
        self._idle.set(_IDLE_MS)

    def _follow_link(self, open_game: Callable[[str], None]) -> None:
        language, game = split_language(_take_fragment())
        open_game(game)
        if language is not None:
            self._language.choose(language)

    def _keep_caches(self) -> None:
        self._idle.clear()
        state = self._session.state
        self._session.keep_line()
        if not (
            state.saving and self._storage.set("picture", picture_of(state, self._language.shown))
        ):
            self._storage.remove("picture")

    def _saved_elsewhere(self, event: DomEvent) -> None:
        """A hidden tab catches up when it is shown."""
        if str(event.key).removeprefix(LocalStorage.PREFIX) in KEYS and not js.document.hidden:
            self._session.catch_up()

    def _set_visible(self, visible: bool) -> None:
        self._session.set_visible(visible)
        self._keep_caches()


def _take_fragment() -> str:
    """A link is used once, so that a reload resumes play."""
    fragment = str(js.location.hash)
    if fragment:
        js.history.replaceState(js.history.state, "", js.location.href.partition("#")[0])
    return fragment
