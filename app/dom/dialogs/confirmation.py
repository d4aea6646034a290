"""The dialog that asks before something is done."""

from collections.abc import Callable

from app.dom.browser import Event, by_id, listen, show_dialog
from app.view.words.names import Query


class Confirmation:
    def __init__(self) -> None:
        self._action: Callable[[], None] | None = None
        listen(by_id("confirm-yes"), "click", self._agreed)

    def ask(self, query: Query, action: Callable[[], None]) -> None:
        self._action = action
        by_id("confirm-title").textContent = query.title
        by_id("confirm-text").textContent = query.body
        by_id("confirm-yes").textContent = query.yes
        show_dialog("confirm")

    def _agreed(self, event: Event) -> None:
        event.preventDefault()
        by_id("confirm").close()
        action, self._action = self._action, None
        if action:
            action()
