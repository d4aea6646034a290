"""Small helpers over Pyodide's view of the page."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

Element = Any
Event = Any


def by_id(name: str) -> Element:
    return js.document.getElementById(name)


def find_all(selector: str) -> list[Element]:
    return list(js.document.querySelectorAll(selector))


def plain(value: object) -> Any:
    """Dicts and lists as plain JavaScript objects and arrays."""
    return to_js(value, dict_converter=js.Object.fromEntries)


def listen(target: Element, kind: str, handler: Callable[[Event], None]) -> None:
    """For the life of the page: the proxy is never freed."""
    target.addEventListener(kind, create_proxy(handler))


def set_attribute(element: Element, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def now_ms() -> int:
    return int(js.performance.now())


def reduced_motion() -> bool:
    return bool(js.matchMedia("(prefers-reduced-motion: reduce)").matches)


class Timer:
    """A timeout that can be set again and again without leaking proxies."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = create_proxy(action)
        self._handle = 0

    def set(self, delay_ms: float) -> None:
        self.clear()
        self._handle = js.setTimeout(self._action, delay_ms)

    def clear(self) -> None:
        js.clearTimeout(self._handle)


class LocalStorage:
    """localStorage under our prefix. Even naming it throws when the browser blocks it."""

    PREFIX = "klondike:"

    def get(self, key: str) -> str | None:
        try:
            value = js.localStorage.getItem(self.PREFIX + key)
        except JsException:
            return None
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> bool:
        try:
            js.localStorage.setItem(self.PREFIX + key, value)
        except JsException:
            return False
        return True

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            js.localStorage.removeItem(self.PREFIX + key)
