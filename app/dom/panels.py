"""Draws what is around the table: the status bar, the buttons, the notice and the coach's bars."""

import js

from app.commands import BY_SLUG
from app.dom.bindings import Binding, text_binding
from app.dom.browser import by_id, set_attribute
from app.state import State, Step
from app.view import panels


class Panels:
    def __init__(self) -> None:
        self._fields = text_binding("data-field")
        self._enabled = Binding[bool]("data-do", lambda e, on: setattr(e, "disabled", not on))
        self._visible = Binding[bool]("data-when", lambda e, on: setattr(e, "hidden", not on))
        self._attributes: dict[str, str | None] = {}

    def show(self, step: Step) -> None:
        state, root = step.state, js.document.documentElement
        verdict = state.findings.light if state.settings.light else None
        for element, name, value in (
            (root, "class", panels.root_classes(state.settings)),
            (root, "data-state", state.phase),
            (root, "data-activity", panels.activity_name(state)),
            (by_id("light"), "data-verdict", verdict),
            (by_id("attempt-result"), "data-outcome", state.shown_by_activity.outcome),
        ):
            if self._attributes.get(name) != value:
                self._attributes[name] = value
                set_attribute(element, name, value)
        visible = panels.visible(state)
        self._visible.update({name: name in visible for name in self._visible.elements})
        self._fields.update(panels.fields(state))
        self._enabled.update(
            {slug: BY_SLUG[slug].allowed(state) for slug in self._enabled.elements}
        )

    def show_clock(self, state: State) -> None:
        self._fields.update(panels.status(state))
