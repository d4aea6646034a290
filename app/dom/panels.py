"""Draws what is around the table: the status bar, the buttons, the notice and the coach's bars."""

import js

from app.dom.bindings import Binding
from app.dom.browser import Element, by_id, set_attribute
from app.dom.small_cards import write_with_cards
from app.view import coaching, panels
from game.commands import BY_SLUG
from game.state import State, Step


class Panels:
    def __init__(self) -> None:
        self._fields = Binding("data-field", write_with_cards)
        self._enabled = Binding[bool]("data-do", lambda e, on: setattr(e, "disabled", not on))
        self._visible = Binding[bool]("data-when", lambda e, on: setattr(e, "hidden", not on))
        self._switches = Binding[bool]("data-switch", _press)
        self._attributes: dict[tuple[str, str], str | None] = {}
        self._is_docked = False

    def show(self, step: Step) -> None:
        state = step.state
        fields = panels.fields(state)
        visible = panels.visible(state) | panels.visible_by_their_words(fields)
        if ("docked" in visible) != self._is_docked:  # A hint floats, so that no pile moves.
            self._is_docked = not self._is_docked
            by_id("dock" if self._is_docked else "said").append(by_id("coach"))
        verdict = state.findings.light if state.settings.light else None
        outcome = "lost" if state.has_ended_in_loss else state.shown_by_activity.outcome
        is_announced = state.activity and "show-me" not in visible  # That speaks its moves.
        for id, name, value in (
            ("", "class", panels.root_classes(state.settings)),
            ("", "data-state", state.phase),
            ("", "data-activity", state.activity_name),
            ("main", "class", panels.main_classes(state, visible)),
            ("light", "data-verdict", verdict),
            ("coach", "data-outcome", outcome),
            ("coach", "data-sign", coaching.panel(state).sign or None),
            ("dock", "role", None if state.activity else "status"),
            ("coach-said", "role", "status" if is_announced else None),
        ):
            if self._attributes.get((id, name)) != value:
                self._attributes[id, name] = value
                set_attribute(by_id(id) if id else js.document.documentElement, name, value)
        self._visible.update({name: name in visible for name in self._visible.elements})
        self._fields.update(fields)
        allowed = {slug: BY_SLUG[slug].allowed(state) for slug in self._enabled.elements}
        self._enabled.update(allowed)
        self._switches.update(
            {name: getattr(state.settings, name) for name in self._switches.elements}
        )

    def show_clock(self, state: State) -> None:
        self._fields.update(panels.status(state))


def _press(button: Element, is_on: bool) -> None:
    button.setAttribute("aria-pressed", str(is_on).lower())
