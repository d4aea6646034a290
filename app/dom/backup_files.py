"""Export and import, as far as they need the browser."""

from dataclasses import replace

import js

from app import backup, intents, text
from app.dom.browser import Element, Event, by_id, callback, listen, plain
from app.dom.confirmation import Confirmation
from app.session import Session
from app.state import State
from app.store import Storage
from engine.errors import ReadError


class BackupFiles:
    def __init__(self, session: Session, storage: Storage, confirmation: Confirmation) -> None:
        self._session = session
        self._storage = storage
        self._confirmation = confirmation
        self._picker = by_id("import-file")
        self._exported = ""
        self._on_read = callback(self._read)
        self._on_unreadable = callback(lambda _: self._refuse(text.FILE_UNREADABLE))
        self.commands = {"export": self._export, "import": self._picker.click}
        listen(self._picker, "change", self._picked)

    def _export(self) -> None:
        self._session.refresh()
        content = backup.export(self._session.state, self._storage)
        js.URL.revokeObjectURL(self._exported)
        file = js.Blob.new(plain([content]), plain({"type": "application/json"}))
        link = js.document.createElement("a")
        link.href = self._exported = js.URL.createObjectURL(file)
        link.download = f"klondike-{js.Date.new().toISOString()[:10]}.json"
        link.click()

    def _picked(self, _: Event) -> None:
        if not (file := self._picker.files.item(0)):
            return
        # One byte past the limit is enough to refuse it.
        start = file.slice(0, backup.LARGEST_FILE + 1)
        start.arrayBuffer().then(self._on_read, self._on_unreadable)
        self._picker.value = ""

    def _read(self, buffer: Element) -> None:
        here = self._session.state
        try:
            there = backup.imported(buffer.to_bytes(), here)
        except ReadError as error:
            self._refuse(str(error))
            return

        def take(state: State) -> State:
            taken = intents.taken_over(state, replace(there, saving=state.saving))
            return intents.notify(taken, text.IMPORTED)

        query = text.confirm_import((there.records, there.game), (here.records, here.game))
        self._confirmation.ask(query, lambda: self._session.apply(take))

    def _refuse(self, cause: str) -> None:
        by_id("data").close()
        self._session.apply(lambda state: intents.notify(state, text.bad_import(cause)))
