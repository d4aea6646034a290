"""Elements that an attribute names, and that are touched only when their value changes."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from app.dom.browser import Element, find_all

_T = TypeVar("_T")


class Binding(Generic[_T]):
    def __init__(self, attribute: str, write: Callable[[Element, _T], None]) -> None:
        self._write = write
        self._values: dict[str, _T] = {}
        self.elements: dict[str, list[Element]] = {}
        for element in find_all(f"[{attribute}]"):
            self.elements.setdefault(element.getAttribute(attribute), []).append(element)

    def update(self, values: Mapping[str, _T]) -> None:
        for name, value in values.items():
            if self._values.get(name) != value:
                self._values[name] = value
                for element in self.elements[name]:
                    self._write(element, value)


def text_binding(attribute: str) -> Binding[str]:
    return Binding(attribute, lambda element, text: setattr(element, "textContent", text))
