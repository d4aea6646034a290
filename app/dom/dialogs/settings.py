"""Each setting has a control of the same name, in Settings or in Choose a game."""

from dataclasses import asdict

import js

from app.dom.browser import DomEvent, by_id, find_all, is_object, listen
from game.commands import Command
from game.session import Session
from game.state import Dialog, Step


class SettingsDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._forms = find_all("form[data-settings]")
        for form in self._forms:
            listen(form, "change", self._changed)
        # A desktop browser has the function too, and Firefox's does nothing.
        can_shake = js.navigator.maxTouchPoints and "Firefox/" not in js.navigator.userAgent
        by_id("vibration-row").hidden = not (can_shake and hasattr(js.navigator, "vibrate"))

    def show(self, step: Step) -> None:
        settings = step.state.settings
        if not {Dialog.SETTINGS, Dialog.CHOOSE} & set(step.state.dialogs):
            return
        by_id("grades").disabled = not settings.is_graded
        for name, value in asdict(settings).items():
            controls = (form.elements.namedItem(name) for form in self._forms)
            control = next(filter(is_object, controls))
            if isinstance(value, bool):
                control.checked = value
            else:
                control.value = str(value)

    def _changed(self, event: DomEvent) -> None:
        control = event.target
        if not control.name:  # The language has a listener of its own.
            return
        value = control.checked if control.type == "checkbox" else control.value
        self._session.do(Command.CHOOSE, control.name, str(value))
