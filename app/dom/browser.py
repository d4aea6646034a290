"""Small helpers over Pyodide's view of the page.

Each look-up of a JavaScript object makes a new proxy, which costs more than a call on it. So what
every move needs is looked up once.
"""

import traceback
from collections.abc import Callable
from functools import cache, cached_property, partial
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

from app.play.geometry import Box
from app.state.settings import PACE, Settings

Element = Any
Event = Any

_stopped = False


@cache
def by_id(name: str) -> Element:
    return js.document.getElementById(name)


def find_all(selector: str) -> list[Element]:
    return list(js.document.querySelectorAll(selector))


def box_of(element: Element) -> Box:
    rect = element.getBoundingClientRect()
    return Box(rect.left, rect.top, rect.right, rect.bottom)


def plain(value: object) -> Any:
    """Dicts and lists as plain JavaScript objects and arrays."""
    return to_js(value, dict_converter=js.Object.fromEntries)


def listen(
    target: Element, kind: str, handler: Callable[[Event], None], *, first: bool = False
) -> None:
    """For the life of the page: the proxy is never freed."""
    target.addEventListener(kind, callback(handler), first)


def callback(action: Callable[..., None]) -> Any:
    """For JavaScript to call."""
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


def set_attribute(element: Element, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    elif name == "style":  # The page's policy refuses it as an attribute.
        element.style.cssText = value
    else:
        element.setAttribute(name, value)


def now_ms() -> int:
    return int(js.performance.now())


def pace(settings: Settings) -> float:
    """How long motion takes, against the usual. With 0 there is none."""
    return 0 if _reduced_motion().matches else PACE[settings.speed]


@cache
def _reduced_motion() -> Any:
    return js.matchMedia("(prefers-reduced-motion: reduce)")


def read_picked(picker: Element, most_bytes: int, take: Callable[[bytes | None], None]) -> None:
    """Hand over the start of each file chosen in an input, or None if it cannot be read."""
    on_read, on_failure = (
        callback(lambda buffer: take(buffer.to_bytes())),
        callback(lambda _: take(None)),
    )

    def picked(_: Event) -> None:
        if file := picker.files.item(0):
            file.slice(0, most_bytes).arrayBuffer().then(on_read, on_failure)
            picker.value = ""

    listen(picker, "change", picked)


def show_dialog(name: str) -> None:
    for dialog in find_all("dialog[open]"):
        dialog.close()
    by_id(name).showModal()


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


class AfterFrame:
    """Work that must not hold up the next frame."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._requested = False
        timer = Timer(self._run)
        self._on_frame = callback(lambda _: timer.set(0))

    def request(self) -> None:
        if not self._requested:
            self._requested = True
            js.requestAnimationFrame(self._on_frame)

    def _run(self) -> None:
        self._requested = False
        self._action()


class LocalStorage:
    """localStorage under our prefix. Even naming it throws when the browser blocks it."""

    PREFIX = "klondike:"

    @cached_property
    def _area(self) -> Any:
        return js.localStorage

    def get(self, key: str) -> str | None:
        try:
            value = self._area.getItem(self.PREFIX + key)
        except JsException:
            return None
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> bool:
        try:
            self._area.setItem(self.PREFIX + key, value)
        except JsException:
            return False
        return True

    def names(self) -> list[str]:
        try:
            keys = list(js.Object.keys(self._area))
        except JsException:
            return []
        return [key.removeprefix(self.PREFIX) for key in keys if key.startswith(self.PREFIX)]

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            self._area.removeItem(self.PREFIX + key)
