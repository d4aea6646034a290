"""The dialogs that give out a link and that take in a deal."""

import js

from app.dom.browser import Element, Event, by_id, callback, listen, plain, read_picked, show_dialog
from app.session import Session
from app.view.words import names as text
from engine.errors import ReadError
from engine.formats.encoding import decoded
from engine.formats.entry import read_entry
from engine.formats.lines import LONGEST_RECORD
from engine.formats.links import write_link


class Sharing:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._share, self._enter = by_id("share-form"), by_id("enter-form")
        self._link = by_id("share-link")
        self._on_copied = callback(lambda *_: self._report(text.COPIED))
        self._on_not_copied = callback(lambda _: self._copy_the_old_way())
        self.commands = {"share": self._open_share, "enter": self._open_enter}
        by_id("share-send").hidden = not hasattr(js.navigator, "share")
        listen(self._share, "change", lambda _: self._write_link())
        listen(self._share, "submit", self._copy)
        listen(by_id("share-send"), "click", self._send)
        listen(self._enter, "submit", self._typed)
        listen(by_id("enter-open"), "click", lambda _: by_id("enter-file").click())
        read_picked(by_id("enter-file"), LONGEST_RECORD * 10, self._take)

    def _open_share(self) -> None:
        self._write_link()
        show_dialog("share")

    def _write_link(self) -> None:
        with_moves = self._share.elements.namedItem("what").value == "position"
        fragment = write_link(self._session.state.shown, with_moves=with_moves)
        self._link.value = js.location.href.partition("#")[0] + fragment
        self._report("")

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
        self._report(text.COPIED if js.document.execCommand("copy") else text.COPY_BY_HAND)

    def _send(self, _: Event) -> None:
        js.navigator.share(plain({"url": self._link.value})).catch(js.Boolean)

    def _report(self, message: str) -> None:
        by_id("share-status").textContent = message

    def _open_enter(self) -> None:
        self._field("draw").value = str(self._session.state.settings.draw)
        by_id("enter-error").textContent = ""
        show_dialog("enter")
        self._field("text").select()

    def _typed(self, event: Event) -> None:
        event.preventDefault()
        self._take(str(self._field("text").value).encode("utf-8", "replace"))

    def _take(self, content: bytes | None) -> None:
        try:
            if content is None:
                raise ReadError(text.FILE_UNREADABLE)
            game = read_entry(decoded(content), int(self._field("draw").value)).game
        except ReadError as error:
            by_id("enter-error").textContent = text.bad_entry(str(error))
            return
        by_id("enter").close()
        self._session.open_game(game)

    def _field(self, name: str) -> Element:
        return self._enter.elements.namedItem(name)
