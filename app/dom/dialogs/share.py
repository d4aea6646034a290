"""Gives out a link to the deal or the position."""

import js

from app.dom.browser import Event, by_id, callback, listen, plain
from app.state import Step
from app.state.dialogs import Dialog
from app.state.events import Opened, Sharing
from app.view.words import dialogs as words
from engine.formats.links import write_link
from engine.game import Game


class ShareDialog:
    def __init__(self) -> None:
        self._game: Game | None = None
        self._form, self._link = by_id("share-form"), by_id("share-link")
        self._on_copied = callback(lambda *_: _report(words.copied(worked=True)))
        self._on_not_copied = callback(lambda _: self._copy_the_old_way())
        # A file's address is of no use to a friend, and shows the player's folders.
        self._is_hosted = js.location.protocol in ("http:", "https:")
        by_id("share-as-code").hidden = self._is_hosted
        by_id("share-send").hidden = not hasattr(js.navigator, "share")
        listen(self._form, "change", lambda _: self._write_link())
        listen(self._form, "submit", self._copy)
        listen(by_id("share-send"), "click", self._send)

    def show(self, step: Step) -> None:
        if Opened(Dialog.SHARE) in step.events:
            named = (event.game for event in step.events if isinstance(event, Sharing))
            self._game = next(named, step.state.shown)
            self._write_link()

    def _write_link(self) -> None:
        assert self._game
        with_moves = self._form.elements.namedItem("what").value == "position"
        address = js.location.href.partition("#")[0] if self._is_hosted else ""
        self._link.value = address + write_link(self._game, with_moves=with_moves)
        _report("")

    def _copy(self, event: Event) -> None:
        event.preventDefault()
        if hasattr(js.navigator, "clipboard"):
            copied = js.navigator.clipboard.writeText(self._link.value)
            copied.then(self._on_copied, self._on_not_copied)
        else:
            self._copy_the_old_way()

    def _copy_the_old_way(self) -> None:
        """Plain HTTP has no clipboard."""
        self._link.select()
        _report(words.copied(worked=js.document.execCommand("copy")))

    def _send(self, _: Event) -> None:
        shared = {"url" if self._is_hosted else "text": self._link.value}
        js.navigator.share(plain(shared)).catch(js.Boolean)


def _report(message: str) -> None:
    by_id("share-status").textContent = message
