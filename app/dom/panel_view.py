"""Draws the status bar, the buttons, the notice and the dialogs."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Generic, TypeVar

import js

from app import panels, text
from app.dom.browser import Element, by_id, find_all
from app.state import State

_T = TypeVar("_T")


class _Binding(Generic[_T]):
    """Elements named by an attribute, which are touched only when their value changes."""

    def __init__(self, attribute: str, write: Callable[[Element, _T], None]) -> None:
        self._write = write
        self._values: dict[str, _T] = {}
        self._elements: dict[str, list[Element]] = {}
        for element in find_all(f"[{attribute}]"):
            self._elements.setdefault(element.getAttribute(attribute), []).append(element)

    def update(self, values: Mapping[str, _T]) -> None:
        for name, value in values.items():
            if self._values.get(name) != value:
                self._values[name] = value
                for element in self._elements[name]:
                    self._write(element, value)


class PanelView:
    def __init__(self) -> None:
        self._fields = _Binding[str]("data-field", lambda e, v: setattr(e, "textContent", v))
        self._enabled = _Binding[bool]("data-do", lambda e, v: setattr(e, "disabled", not v))
        self._visible = _Binding[bool]("data-when", lambda e, v: setattr(e, "hidden", not v))
        self._state: State | None = None

    def draw(self, state: State) -> None:
        old, self._state = self._state, state
        self._visible.update(panels.visible(state))
        self._fields.update(panels.fields(state))
        self._enabled.update(panels.enabled(state))
        if not old or old.notice != state.notice:
            self._offer(state.notice.actions if state.notice else ())
        if not old or old.settings != state.settings:
            for name, value in asdict(state.settings).items():
                by_id("settings-form").elements.namedItem(name).value = str(value)
        if not old or old.phase != state.phase:
            js.document.documentElement.dataset.state = state.phase
            if state.phase in ("paused", "won"):
                by_id(state.phase).querySelector("[data-first]").focus()
            elif old and old.phase == "paused":
                by_id("pause").focus()

    def _offer(self, actions: tuple[str, ...]) -> None:
        row = by_id("notice-actions")
        row.replaceChildren()
        for action in actions:
            button = js.document.createElement("button")
            button.textContent = text.ACTIONS[action]
            button.setAttribute("data-do", action)
            row.append(button)
