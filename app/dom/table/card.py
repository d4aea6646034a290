"""One of the 52 card elements. It is told where it lies, and table.css takes it there."""

from functools import lru_cache

from app.dom.browser import Element, plain, set_attribute
from app.view.layout import Placement

_FLIGHT_MS = 260  # As in table.css.
_IN_FLIGHT_Z, _HELD_Z = 100, 200


class CardView:
    def __init__(self, element: Element) -> None:
        self.element = element
        self.id = str(element.id)
        self._place: Placement | None = None

    def put(self, place: Placement, pace: float, wait_ms: float = 0) -> None:
        if place == self._place:
            return
        old, self._place = self._place, place
        self._write(place, old, wait_ms)
        if old and old.pile != place.pile:
            self._fly_over_the_others(pace, wait_ms)

    def land(self) -> None:
        """Cut its flight short."""
        for animation in self.element.getAnimations():
            animation.finish()

    def shake(self) -> None:
        self.element.animate(plain({"translate": ["0", "-7%", "7%", "-5%", "4%", "0"]}), 300)

    def pick_up(self) -> None:
        assert self._place
        self.element.classList.add("held")
        self.element.style.zIndex = _HELD_Z + self._place.height

    def carry(self, x: int, y: int) -> None:
        """Holds the card so many pixels from its place."""
        self.element.style.translate = f"{x}px {y}px"

    def let_go(self, pace: float) -> None:
        """Slides the card back, unless it is put elsewhere before the next frame."""
        assert self._place
        self._write(self._place, None)
        self._fly_over_the_others(pace)

    def _write(self, place: Placement, old: Placement | None, wait_ms: float = 0) -> None:
        element, face = self.element, place.face
        wait = f";--wait:{wait_ms:.0f}ms" if wait_ms else ""
        element.style.cssText = f"{place.style};z-index:{place.height + 1}{wait}"
        if not old or old.pile != place.pile:
            element.setAttribute("data-pile", place.pile)
        if not old or (old.classes, old.face) != (place.classes, face):
            element.className = f"card {place.classes}"
            is_named = face and "revealed" not in place.classes
            set_attribute(element, "data-card", face if is_named else None)
            element.firstChild.className = f"face f{face} s{face[1]}" if face else "face"

    def _fly_over_the_others(self, pace: float, wait_ms: float = 0) -> None:
        if pace and self._place:
            z_index, for_ms = _IN_FLIGHT_Z + self._place.height, _FLIGHT_MS * pace + wait_ms
            self.element.animate(*_aloft(z_index, for_ms))


@lru_cache
def _aloft(z_index: int, for_ms: float) -> tuple[object, object]:
    """Lifts it by a delay, since over a duration the card is restyled in every frame."""
    return plain({"zIndex": [z_index] * 2}), plain({"delay": for_ms, "fill": "backwards"})
