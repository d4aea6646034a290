"""Export and import, as far as they need the browser."""

from dataclasses import replace

import js

from app.dom.browser import by_id, plain, read_picked
from app.dom.dialogs.confirmation import Confirmation
from app.play import moves as intents
from app.session import Session
from app.state import State
from app.storage import export as backup
from app.storage.store import Storage
from app.view.words import names as text
from engine.errors import ReadError


class BackupFiles:
    def __init__(self, session: Session, storage: Storage, confirmation: Confirmation) -> None:
        self._session = session
        self._storage = storage
        self._confirmation = confirmation
        self._picker = by_id("import-file")
        self._exported = ""
        self.commands = {"export": self._export, "import": self._picker.click}
        # One byte past the limit is enough to refuse a file.
        read_picked(self._picker, backup.LARGEST_FILE + 1, self._read)

    def _export(self) -> None:
        self._session.refresh()
        content = backup.export(self._session.state, self._storage)
        js.URL.revokeObjectURL(self._exported)
        file = js.Blob.new(plain([content]), plain({"type": "application/json"}))
        link = js.document.createElement("a")
        link.href = self._exported = js.URL.createObjectURL(file)
        link.download = f"klondike-{js.Date.new().toISOString()[:10]}.json"
        link.click()

    def _read(self, content: bytes | None) -> None:
        here = self._session.state
        try:
            if content is None:
                raise ReadError(text.FILE_UNREADABLE)
            there = backup.imported(content, here)
        except ReadError as error:
            self._refuse(str(error))
            return

        def take(state: State) -> State:
            taken = intents.taken_over(state, replace(there, saving=state.saving))
            return intents.notify(taken, text.IMPORTED)

        def accept() -> None:
            self._session.apply(take)
            backup.restore_set_aside(content, self._storage)

        query = text.confirm_import((there.records, there.game), (here.records, here.game))
        self._confirmation.ask(query, accept)

    def _refuse(self, cause: str) -> None:
        by_id("data").close()
        self._session.apply(lambda state: intents.notify(state, text.bad_import(cause)))
