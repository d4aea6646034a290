"""One of the 52 card elements. Its resting place is set at once; motion is laid over that."""

import js

from app.dom.browser import Element, plain, set_attribute
from app.layout import Placement

FLIGHT_MS = 260
_IN_FLIGHT_Z = 100
_HELD_Z = 200
_EASING = "cubic-bezier(.25, .7, .25, 1)"


class CardView:
    def __init__(self, element: Element) -> None:
        self.element = element
        self.id = str(element.id)
        self.place = Placement("", "", 0, "")
        self._face = element.firstChild
        self._motions: list[Element] = []
        self.held = False  # Away from its resting place.
        self.aloft = False  # Above the resting cards, until it has landed.
        self._dropped = False

    def whereabouts(self) -> str:
        """Where it is on screen just now, even in mid-flight or in the hand."""
        return str(js.getComputedStyle(self.element).transform)

    def needs(self, place: Placement) -> bool:
        return self._dropped or place != self.place

    def put(self, place: Placement, delay_ms: int = 0) -> None:
        old, self.place = self.place, place
        element = self.element
        self.land()
        self.held = self._dropped = False
        element.style.cssText = f"{place.style};z-index:{place.height + 1};--wait:{delay_ms}ms"
        element.className = f"card {place.look}"
        if place.pile != old.pile:
            element.setAttribute("data-pile", place.pile)
        if place.face != old.face or not old.pile:
            set_attribute(element, "data-card", place.face or None)
            self._face.className = f"face f{place.face} s{place.face[1]}" if place.face else "face"

    def fly(self, origin: str, *, lifted: bool, pace: float, delay_ms: int = 0) -> None:
        """Travel from `origin` to the resting place, above the other cards if `lifted`."""
        timing = {
            "duration": FLIGHT_MS * pace,
            "delay": delay_ms,
            "easing": _EASING,
            "fill": "backwards",
        }
        self._animate([{"transform": origin, "offset": 0}], timing)
        if lifted:
            self.aloft = True
            self.element.style.zIndex = _IN_FLIGHT_Z + self.place.height

    def shake(self) -> None:
        self._animate({"translate": ["0", "-7%", "7%", "-5%", "4%", "0"]}, {"duration": 300})

    def land(self) -> None:
        """Cut any motion short, and lie down among the other cards."""
        if self.aloft:
            self.aloft = False
            self.element.style.zIndex = self.place.height + 1
        while self._motions:
            self._motions.pop().cancel()

    @property
    def arrived(self) -> bool:
        return all(motion.playState == "finished" for motion in self._motions)

    def pick_up(self) -> None:
        self.land()
        self.held = True
        self.element.classList.add("held")
        self.element.style.zIndex = _HELD_Z + self.place.height

    def carry(self, x: float, y: float) -> None:
        self.element.style.transform = f"translate({x}px,{y}px)"

    def let_go(self) -> None:
        """The next drawing moves it on or slides it back."""
        self._dropped = True

    def _animate(self, frames: object, timing: object) -> None:
        self._motions.append(self.element.animate(plain(frames), plain(timing)))
