"""Small helpers over Pyodide's view of the page."""

import traceback
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import js
from pyodide.ffi import JsProxy, create_proxy, to_js

from game.play.geometry import Box, Touch
from game.state import Settings
from game.state.settings import Speed

Element = Any
DomEvent = Any

_PACE = {Speed.SLOW: 1.7, Speed.NORMAL: 1.0, Speed.FAST: 0.55, Speed.NONE: 0.0}  # See themes.css.
_stopped = False


@cache
def by_id(name: str) -> Element:
    return js.document.getElementById(name)


def find_all(selector: str) -> list[Element]:
    return list(js.document.querySelectorAll(selector))


def is_object(value: object) -> bool:
    """Python takes an object for false if its `size` is 0, as an empty file's or a select's is."""
    return isinstance(value, JsProxy)


def make(tag: str, text: str = "", attributes: dict[str, str] | None = None) -> Element:
    element = js.document.createElement(tag)
    element.textContent = text
    for name, value in (attributes or {}).items():
        set_attribute(element, name, value)
    return element


def set_attribute(element: Element, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    elif name == "style":  # The page's policy refuses it as an attribute.
        element.style.cssText = value
    else:
        element.setAttribute(name, value)


def box_of(element: Element) -> Box:
    rect = element.getBoundingClientRect()
    return Box(rect.left, rect.top, rect.right, rect.bottom)


def touch_of(event: DomEvent) -> Touch:
    return Touch(event.clientX, event.clientY, event.timeStamp)


def plain(value: object) -> Any:
    """Dicts and lists as plain JavaScript objects and arrays."""
    return to_js(value, dict_converter=js.Object.fromEntries)


def listen(
    target: Element, kind: str, handler: Callable[[DomEvent], None], *, first: bool = False
) -> None:
    """Adds a listener for the life of the page: its proxy is never freed."""
    target.addEventListener(kind, callback(handler), first)


def callback(action: Callable[..., None]) -> Any:
    """Wraps an action for JavaScript to call."""
    return create_proxy(partial(guarded, action))


def guarded(action: Callable[..., None], *arguments: object) -> None:
    """After an exception the page says so, and nothing more is run or saved, since the state can
    no longer be trusted."""
    global _stopped
    if not _stopped:
        try:
            action(*arguments)
        except Exception:
            _stopped = True
            js.klondike.fail("crash", traceback.format_exc())


def now_ms() -> int:
    return int(js.performance.now())


def date_ms() -> int:
    return int(js.Date.now())


def pace(settings: Settings) -> float:
    """How long motion takes, against the usual. With 0 there is none."""
    return 0 if _reduced_motion().matches else _PACE[settings.speed]


@cache
def _reduced_motion() -> Any:
    return js.matchMedia("(prefers-reduced-motion: reduce)")


class Timer:
    """A timeout that can be set again and again without leaking proxies."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = callback(action)
        self._handle = 0

    def set(self, delay_ms: float) -> None:
        self.clear()
        self._handle = js.setTimeout(self._action, delay_ms)

    def clear(self) -> None:
        if self._handle:
            js.clearTimeout(self._handle)
            self._handle = 0
