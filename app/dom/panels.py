"""Draws the status bar, the buttons, the notice and the dialogs."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Generic, TypeVar

import js

from app.dom.browser import Element, by_id, find_all, set_attribute
from app.history.records import Records
from app.state import State
from app.state.settings import Settings
from app.view import panels, statistics
from app.view.words import names as text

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
        self._charts: dict[int, list[float]] = {}
        self._verdict: str | None = None

    def draw(self, state: State) -> None:
        old, self._state = self._state, state
        self._visible.update(panels.visible(state))
        self._fields.update(fields := panels.fields(state))
        self._enabled.update(panels.enabled(state))
        if not old or old.notice != state.notice:
            self._offer(state.notice.actions if state.notice else ())
        if not old or old.settings != state.settings:
            self._show_settings(state.settings)
        if not old or old.records is not state.records:
            self._show_records(state.records)
        if (verdict := panels.light(state) if state.settings.light else None) != self._verdict:
            self._verdict = verdict
            set_attribute(by_id("light"), "data-verdict", verdict)
        if state.review is not None:
            self._show_timeline(state, fields["review-position"])
        if not old or (old.phase, old.demo) != (state.phase, state.demo):
            resting = "won" if state.game.won else "playing"
            page_state = resting if state.phase == "review" else state.phase
            js.document.documentElement.dataset.state = page_state
            self._pass_focus(old, state)

    def _show_settings(self, settings: Settings) -> None:
        for name, value in asdict(settings).items():
            control = by_id("settings-form").elements.namedItem(name)
            if isinstance(value, bool):
                control.checked = value
            else:
                control.value = str(value)

    def _show_records(self, records: Records) -> None:
        self._fields.update(statistics.fields(records))
        for draw, mode in records.modes.items():
            if (heights := statistics.bars(mode)) != self._charts.get(draw):
                self._charts[draw] = heights
                bars = [js.document.createElement("i") for _ in heights]
                for bar, height in zip(bars, heights, strict=True):
                    bar.className, bar.style.height = (
                        ("won", f"{height:.0%}") if height else ("", "")
                    )
                by_id(f"chart-{draw}").replaceChildren(*bars)

    def _show_timeline(self, state: State, spoken: str) -> None:
        won, lost = panels.timeline(state)
        timeline = by_id("timeline")
        timeline.max, timeline.value = len(state.game.entries), state.review
        timeline.ariaValueText = spoken
        timeline.parentElement.style.cssText = f"--won:{won:.2%};--lost:{lost:.2%}"

    def _pass_focus(self, old: State | None, state: State) -> None:
        """The control that was used has just disappeared."""
        if state.demo:
            by_id(f"demo-{state.demo}").focus()
        elif state.phase in ("paused", "won", "review"):
            by_id(state.phase).querySelector("[data-first]").focus()
        elif old and (old.demo or old.phase in ("paused", "won", "review")):
            by_id("table").focus()

    def _offer(self, actions: tuple[str, ...]) -> None:
        row = by_id("notice-actions")
        row.replaceChildren()
        for action in actions:
            button = js.document.createElement("button")
            button.textContent = text.ACTIONS[action]
            button.setAttribute("data-do", action)
            row.append(button)
