"""Each setting has a control of the same name."""

from dataclasses import asdict

from app.commands import Command
from app.dom.browser import Event, by_id, listen
from app.session import Session
from app.state import Step
from app.state.dialogs import Dialog


class SettingsDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._form = by_id("settings-form")
        listen(self._form, "change", self._changed)

    def show(self, step: Step) -> None:
        if Dialog.SETTINGS in step.state.dialogs:
            for name, value in asdict(step.state.settings).items():
                control = self._form.elements.namedItem(name)
                if isinstance(value, bool):
                    control.checked = value
                else:
                    control.value = str(value)

    def _changed(self, event: Event) -> None:
        control = event.target
        value = control.checked if control.type == "checkbox" else control.value
        self._session.do(Command.CHOOSE, control.name, str(value))
