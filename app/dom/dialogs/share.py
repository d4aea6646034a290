"""Gives out a link to the deal or the position, or a result with its link."""

import js

from app.dom.browser import DomEvent, by_id, callback, listen, plain
from app.history.rows import Outcome
from app.state import State, Step
from app.state.dialogs import Dialog
from app.state.events import Opened, Sharing
from app.view.words import dialogs as words
from app.view.words import sharing
from engine.formats.links import write_challenge, write_link
from engine.game import Game


class ShareDialog:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}  # By what is to be shared.
        self._form, self._link = by_id("share-form"), by_id("share-link")
        self._what = self._form.elements.namedItem("what")
        self._on_copied = callback(lambda *_: _report(words.copied(worked=True)))
        self._on_not_copied = callback(lambda _: self._copy_the_old_way())
        # A file's address is of no use to a friend, and shows the player's folders.
        is_hosted = js.location.protocol in ("http:", "https:")
        self._address = js.location.href.partition("#")[0] if is_hosted else ""
        by_id("share-as-code").hidden = is_hosted
        by_id("share-send").hidden = not hasattr(js.navigator, "share")
        listen(self._form, "change", lambda _: self._write_link())
        listen(self._form, "submit", self._copy)
        listen(by_id("share-send"), "click", self._send)

    def show(self, step: Step) -> None:
        if Opened(Dialog.SHARE) in step.events:
            named = (event.game for event in step.events if isinstance(event, Sharing))
            self._offer(next(named, step.state.game), step.state)

    def _offer(self, game: Game, state: State) -> None:
        row = state.log.find(game.id)
        self._texts = {
            "deal": self._address + write_link(game, with_moves=False),
            "position": self._address + write_link(game, with_moves=True),
        }
        if row and row.outcome is Outcome.WON and game.won:
            result = sharing.result_of(row, state.settings)
            link = self._address + write_challenge(game, result)
            self._texts["result"] = f"{sharing.boast(row, result)}\n{link}"
        has_result = "result" in self._texts
        by_id("share-result").hidden, by_id("share-position").hidden = not has_result, has_result
        self._what.value = "result" if has_result else "deal"
        self._write_link()

    def _write_link(self) -> None:
        self._link.value = self._texts[self._what.value]
        _report("")

    def _copy(self, event: DomEvent) -> None:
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

    def _send(self, _: DomEvent) -> None:
        is_url = self._address and self._what.value != "result"
        shared = {"url" if is_url else "text": self._link.value}
        js.navigator.share(plain(shared)).catch(js.Boolean)


def _report(message: str) -> None:
    by_id("share-status").textContent = message
