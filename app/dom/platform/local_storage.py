"""localStorage under our prefix. A browser that blocks it gives null, or throws at its name."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException


class LocalStorage:
    PREFIX = "klondike:"

    def __init__(self) -> None:
        self._area: Any = None
        with suppress(JsException, AttributeError):
            self._area = js.localStorage if hasattr(js.localStorage, "getItem") else None

    def get(self, key: str) -> str | None:
        with suppress(JsException):
            value = None if self._area is None else self._area.getItem(self.PREFIX + key)
            return value if isinstance(value, str) else None
        return None

    def set(self, key: str, value: str) -> bool:
        with suppress(JsException):
            if self._area is not None:
                self._area.setItem(self.PREFIX + key, value)
                return True
        return False

    def names(self) -> list[str]:
        keys: list[str] = []
        with suppress(JsException):  # Object.keys(null) throws too.
            keys = list(js.Object.keys(self._area))
        return [key.removeprefix(self.PREFIX) for key in keys if key.startswith(self.PREFIX)]

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            self._area.removeItem(self.PREFIX + key)
