"""Draws what is around the table: the status bar, the buttons, the notice and the coach's bars."""

import js

from app.dom.bindings import Binding, text_binding
from app.dom.browser import by_id, set_attribute
from app.view import panels
from game.commands import BY_SLUG
from game.state import State, Step


class Panels:
    def __init__(self) -> None:
        self._fields = text_binding("data-field")
        self._enabled = Binding[bool]("data-do", lambda e, on: setattr(e, "disabled", not on))
        self._visible = Binding[bool]("data-when", lambda e, on: setattr(e, "hidden", not on))
        self._attributes: dict[tuple[str, str], str | None] = {}

    def show(self, step: Step) -> None:
        state = step.state
        fields = panels.fields(state)
        visible = panels.visible(state) | panels.visible_by_their_words(fields)
        verdict = state.findings.light if state.settings.light else None
        cards_home = sum(state.game.position.foundations)
        for id, name, value in (
            ("", "class", panels.root_classes(state.settings)),
            ("", "data-state", state.phase),
            ("", "data-activity", state.activity_name),
            ("main", "class", panels.main_classes(state, visible)),
            ("light", "data-verdict", verdict),
            ("attempt-result", "data-outcome", state.shown_by_activity.outcome),
            ("lost", "data-outcome", "lost" if state.has_ended_in_loss else None),
            ("lost", "style", f"--home:{cards_home}" if state.has_ended_in_loss else None),
        ):
            if self._attributes.get((id, name)) != value:
                self._attributes[id, name] = value
                set_attribute(by_id(id) if id else js.document.documentElement, name, value)
        self._visible.update({name: name in visible for name in self._visible.elements})
        self._fields.update(fields)
        allowed = {slug: BY_SLUG[slug].allowed(state) for slug in self._enabled.elements}
        self._enabled.update(allowed)

    def show_clock(self, state: State) -> None:
        self._fields.update(panels.status(state))
