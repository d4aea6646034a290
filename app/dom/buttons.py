"""Gives the command that a button names in `data-do`, or opens the dialog in its `data-open`.

Any `data-with` is the command's argument. A `data-jump` names a heading to scroll to.
"""

import js

from app.dom.browser import DomEvent, by_id, find_all, listen
from game.commands import BY_SLUG, Command
from game.session import Session
from game.state import Dialog


def listen_to_buttons(session: Session) -> None:
    def clicked(event: DomEvent) -> None:
        button = event.target.closest("[data-do], [data-open], [data-close], [data-jump]")
        if not button:
            return
        dialog = button.closest("dialog")
        if dialog and not button.matches("[data-stay], [data-jump]"):
            session.do(Command.CLOSE_DIALOG, Dialog(dialog.id))
        if button.hasAttribute("data-open"):
            session.do(Command.OPEN_DIALOG, Dialog(button.dataset.open))
        elif button.hasAttribute("data-do"):
            has_one = button.hasAttribute("data-with")
            arguments = [button.getAttribute("data-with")] if has_one else []
            session.do(BY_SLUG[button.dataset.do], *arguments)
        if button.hasAttribute("data-jump"):
            by_id(button.dataset.jump).scrollIntoView()

    listen(js.document, "click", clicked)
    for opener in find_all("[data-open]"):
        opener.disabled = False
