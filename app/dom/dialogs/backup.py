"""Export and import, as far as they need the browser."""

import js

from app.dom.browser import Timer, by_id, callback, plain
from app.dom.platform.files import read_picked
from app.dom.platform.formats import today
from game.commands import Command
from game.session import Session
from game.state import Dialog, News, Step
from game.state.events import BrowserTask
from game.state.notices import Exported, Notice, Unreadable
from game.storage.limits import LONGEST_EXPORT

_MOST_BYTES = 2 * LONGEST_EXPORT + 4  # Enough to refuse a file, in UTF-16 too.
_SLOW_CHARACTERS, _TO_PAINT_MS = 1_000_000, 100


class BackupDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._text, self._timer = "", Timer(self._read)
        picker = by_id("import-file")
        read_picked(picker, _MOST_BYTES, self._offer, lambda e: self._tell(Unreadable("import", e)))

    def show(self, step: Step) -> None:
        if BrowserTask.PICK_IMPORT in step.events:
            by_id("import-file").click()
        if BrowserTask.EXPORT in step.events:
            name, text = f"klondike-{today()}.json", self._session.export()
            if _cannot_download():
                self._share(name, text)
            else:
                js.klondike.download(name, text)
                self._tell(Exported(name, is_shared=False))

    def _offer(self, text: str) -> None:
        """A long file holds the page up, so word of that is painted first."""
        self._text = text
        if len(text) < _SLOW_CHARACTERS:
            self._read()
        else:
            self._tell(News.READING_FILE)
            self._timer.set(_TO_PAINT_MS)

    def _read(self) -> None:
        text, self._text = self._text, ""
        self._session.do(Command.OFFER_FILE, text)

    def _share(self, name: str, text: str) -> None:
        def failed(error: object) -> None:
            is_cancelled = getattr(error, "name", "") == "AbortError"
            self._tell(News.EXPORT_CANCELLED if is_cancelled else News.EXPORT_FAILED)

        if not hasattr(js.navigator, "share"):
            failed(None)
            return
        file = js.File.new(plain([text]), name, plain({"type": "application/json"}))
        js.navigator.share(plain({"files": [file]})).then(
            callback(lambda *_: self._tell(Exported(name, is_shared=True))), callback(failed)
        )

    def _tell(self, notice: Notice) -> None:
        for dialog in (Dialog.BACKUP, Dialog.GAMES):  # They would hide it.
            self._session.do(Command.CLOSE_DIALOG, dialog)
        self._session.do(Command.NOTIFY, notice)


def _cannot_download() -> bool:
    """An app on the Home Screen of an iPhone or an iPad drops a download (WebKit bug 236943).

    Only Apple's browsers have `standalone`, and an iPad says that it is a Mac.
    """
    is_mac = "Macintosh" in js.navigator.userAgent and not js.navigator.maxTouchPoints
    return getattr(js.navigator, "standalone", None) is True and not is_mac
