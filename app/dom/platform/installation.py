"""Installing the app, keeping it for offline use, and taking a new release."""

import js

from app.dom.browser import DomEvent, Element, by_id, callback, listen, now_ms
from game.commands import Command
from game.session import Session
from game.state import Host, News, Step
from game.state.events import BrowserTask

_LOOK_FOR_RELEASES_MS = 3_600_000


class Installation:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._registration: Element = None
        self._looked_at = now_ms()
        self._updating = False

    def show(self, step: Step) -> None:
        if BrowserTask.INSTALL in step.events:
            js.klondike.installPrompt.prompt()
            self._withdraw_install()  # A prompt can be shown only once.
        if BrowserTask.UPDATE in step.events:
            self._update()
        if BrowserTask.RELOAD in step.events:
            js.location.reload()

    def start(self) -> None:
        self._offer_install()
        listen(js.window, "beforeinstallprompt", lambda _: self._offer_install())
        listen(js.window, "appinstalled", lambda _: self._withdraw_install())
        by_id("install-on-apple").hidden = self._session.state.host is not Host.SAFARI_TAB
        js.klondike.keepOffline().then(callback(self._registered))

    def _offer_install(self) -> None:
        by_id("install").hidden = not js.klondike.installPrompt

    def _withdraw_install(self) -> None:
        js.klondike.installPrompt = None
        self._offer_install()

    def _registered(self, registration: Element = None) -> None:
        if not registration:
            return
        self._registration = registration
        self._watch_installing()
        self._offer_update()
        listen(registration, "updatefound", lambda _: self._watch_installing())
        listen(js.navigator.serviceWorker, "controllerchange", self._release_changed)
        listen(js.document, "visibilitychange", self._look_for_a_release)

    def _look_for_a_release(self, _: DomEvent) -> None:
        """An installed app may go for weeks without a reload."""
        if js.navigator.onLine and now_ms() - self._looked_at > _LOOK_FOR_RELEASES_MS:
            self._looked_at = now_ms()
            self._registration.update().catch(js.Boolean)

    def _watch_installing(self) -> None:
        if worker := self._registration.installing:
            listen(worker, "statechange", lambda _: self._offer_update())

    def _offer_update(self) -> None:
        if self._registration.waiting and self._registration.active and by_id("update").hidden:
            by_id("update").hidden = False
            if not self._session.state.notice:
                self._session.do(Command.NOTIFY, News.UPDATE_READY)

    def _update(self) -> None:
        self._updating = True
        if waiting := self._registration.waiting:
            waiting.postMessage("take over")
        else:  # Another tab has accepted it already.
            js.location.reload()

    def _release_changed(self, _: DomEvent) -> None:
        if self._updating:
            js.location.reload()
