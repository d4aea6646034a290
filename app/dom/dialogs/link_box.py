"""A link in a dialog, with the buttons that copy it and send it."""

import re

import js

from app.dom.browser import DomEvent, by_id, callback, listen, plain
from game.words import dialogs as words

_THIS_MACHINE = re.compile(r"(.+\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\]")


def page_address() -> str:
    """The page's address without its query, which may hold a tracking id. A file has none."""
    is_hosted = js.location.protocol in ("http:", "https:")
    return f"{js.location.origin}{js.location.pathname}" if is_hosted else ""


def is_reachable() -> bool:
    """Whether another device could open the page's address."""
    return bool(page_address()) and not _THIS_MACHINE.fullmatch(js.location.hostname)


class LinkBox:
    """Drives the elements whose ids start with the dialog's."""

    def __init__(self, dialog: str) -> None:
        self._link, self._status = by_id(f"{dialog}-link"), by_id(f"{dialog}-status")
        self._on_copied = callback(lambda *_: self._report(words.copied(worked=True)))
        self._on_not_copied = callback(lambda _: self._copy_the_old_way())
        by_id(f"{dialog}-as-code").hidden = is_reachable()
        if not hasattr(js.navigator, "share"):
            by_id(f"{dialog}-send").hidden = True
            by_id(f"{dialog}-send").previousElementSibling.className = "filled"
        listen(by_id(f"{dialog}-form"), "submit", self._copy)
        listen(by_id(f"{dialog}-send"), "click", self._send)

    def write(self, text: str) -> None:
        self._link.value = text
        self._report("")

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
        self._report(words.copied(worked=js.document.execCommand("copy")))

    def _send(self, _: DomEvent) -> None:
        text = self._link.value
        js.navigator.share(plain({"url" if text.startswith("http") else "text": text})).catch(
            js.Boolean
        )

    def _report(self, message: str) -> None:
        self._status.textContent = message
