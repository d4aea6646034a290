"""localStorage under our prefix. Even naming it throws when the browser blocks it."""

from functools import cached_property
from typing import Any

import js
from pyodide.ffi import JsException


class LocalStorage:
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
