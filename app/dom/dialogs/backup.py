"""Export and import, as far as they need the browser."""

import js

from app.commands import Command
from app.dom.browser import DomEvent, by_id, listen
from app.dom.platform.files import read_picked
from app.dom.platform.formats import today
from app.session import Session
from app.state import Step
from app.state.dialogs import Dialog
from app.state.events import BrowserTask
from app.state.notices import Exported, Unreadable
from app.storage import export
from app.storage.forms import Data
from app.view.words import dialogs as words
from engine.errors import ReadError

_MOST_BYTES = 2 * export.LONGEST_EXPORT + 4  # Enough to refuse a file, in UTF-16 too.


class BackupDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._offered: Data = {}  # The file that the player is being asked about.
        read_picked(by_id("import-file"), _MOST_BYTES, self._ask, self._refuse)
        listen(by_id("import-confirmed"), "click", self._accept)

    def show(self, step: Step) -> None:
        if BrowserTask.PICK_IMPORT in step.events:
            by_id("import-file").click()
        if BrowserTask.EXPORT in step.events:
            name = f"klondike-{today()}.json"
            js.klondike.download(name, self._session.export())
            self._session.do(Command.NOTIFY, Exported(name))

    def _ask(self, text: str) -> None:
        here = self._session.state
        try:
            self._offered = export.decode_export(text)
            there = export.read_export(self._offered, here)
        except ReadError as error:
            self._refuse(error)
            return
        by_id("import-theirs").textContent = words.holdings(there)
        by_id("import-ours").textContent = words.holdings(here)
        self._session.do(Command.OPEN_DIALOG, Dialog.CONFIRM_IMPORT)

    def _accept(self, _: DomEvent) -> None:
        self._session.do(Command.IMPORT, self._offered)

    def _refuse(self, error: ReadError) -> None:
        self._session.do(Command.CLOSE_DIALOG, Dialog.BACKUP)
        self._session.do(Command.NOTIFY, Unreadable("import", error))
