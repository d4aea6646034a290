"""Gives out the game in progress, as a link and a QR code, to be continued on another device."""

from typing import Any

import js

from app.dom.browser import by_id, callback, plain
from app.dom.dialogs.link_box import LinkBox, is_reachable, page_address
from engine import ReadError
from game.state import Dialog, Step
from game.state.events import Opened
from game.storage.handover import write_link
from game.words.errors import causes

_LONGEST_CODE = 1800  # Bytes. Phone cameras fail at a denser code on a screen.


class HandoverDialog:
    def __init__(self) -> None:
        self._box, self._link = LinkBox(Dialog.HANDOVER), ""
        self._on_loaded = callback(self._draw_code)
        self._on_failure = callback(lambda _: _show_code(False))

    def show(self, step: Step) -> None:
        if Opened(Dialog.HANDOVER) not in step.events:
            return
        address = page_address() if is_reachable() else ""
        try:
            self._link, refusal = address + write_link(step.state), ""
        except ReadError as error:
            self._link, refusal = "", causes(error)
        by_id("handover-error").textContent = refusal
        by_id("handover-form").hidden = bool(refusal)
        self._box.write(self._link)
        has_code = bool(address) and 0 < len(self._link.encode()) <= _LONGEST_CODE
        _show_code(has_code)
        by_id("handover-code").width = 1  # That clears the last one.
        if has_code:
            js.klondike.laterModule("qr.js").then(self._on_loaded, self._on_failure)

    def _draw_code(self, library: Any) -> None:
        if not by_id("handover-code").hidden:
            code = library.generate(self._link)
            code.toCanvas(by_id("handover-code"), plain({"off": [255, 255, 255, 255]}))


def _show_code(is_shown: bool) -> None:
    by_id("handover-code").hidden = by_id("handover-scan").hidden = not is_shown
    by_id("handover-open").hidden = is_shown or not is_reachable()
