"""One of the 52 card elements. Its resting place is set at once, and table.css takes it there."""

from app.dom.browser import Element, plain, set_attribute
from app.layout import Placement
from engine.moves import STOCK, WASTE

_IN_FLIGHT_Z = 100
_HELD_Z = 200


class CardView:
    def __init__(self, element: Element) -> None:
        self.element = element
        self.id = str(element.id)
        self.place = Placement("", "", 0, "")
        self._held = False  # Away from its resting place.
        self._style, self._face = element.style, element.firstChild
        self._dressed_for: Placement | None = None
        self._drawn_face: str | None = None
        self._motion: set[str] = set()  # The classes that let it glide and turn, until it lands.
        self._aloft = False  # Above the resting cards.
        self._dropped = False
        self._delay_ms = 0

    def needs(self, place: Placement) -> bool:
        return self._dropped or place != self.place

    def put(self, place: Placement) -> None:
        self._motion, self._aloft = set(), False
        self._write_place(place)
        self._write_look(place)

    def send(self, place: Placement, delay_ms: int = 0) -> None:
        """From wherever it is on screen, even in mid-flight or in the hand.

        It keeps its look until `dress`: a new face costs more than setting off, and can wait.
        """
        if not self._held and place._replace(look=self.place.look) == self.place:
            self.place = place
            return
        self._motion.add("moving")
        self._aloft = self._aloft or self._held or place.pile != self.place.pile
        self._write_place(place, delay_ms)
        self._write_look(self._dressed_for or place)

    def dress(self) -> None:
        old = self._dressed_for
        if old and (old.face, old.look) != (self.place.face, self.place.look):
            if old.face != self.place.face or self._delay_ms:
                self._motion.add("turning")
                self._style.setProperty("--wait", f"{self._delay_ms}ms")
            self._write_look(self.place)

    def shake(self) -> None:
        self.element.animate(plain({"translate": ["0", "-7%", "7%", "-5%", "4%", "0"]}), 300)

    def land(self) -> None:
        """Cut any motion short, and lie down among the other cards."""
        if self._motion:
            self.put(self.place)

    @property
    def arrived(self) -> bool:
        return not (self._motion and self.element.getAnimations().length)

    def pick_up(self) -> None:
        self._held = True
        self.element.classList.add("held")
        self._style.zIndex = _HELD_Z + self.place.height

    def carry(self, x: float, y: float) -> None:
        self._style.transform = f"translate({x}px,{y}px)"

    def let_go(self) -> None:
        """The next drawing moves it on or slides it back."""
        self._dropped = True

    def _write_place(self, place: Placement, delay_ms: int = 0) -> None:
        old, self.place = self.place, place
        self._held = self._dropped = False
        self._delay_ms = delay_ms
        # The stock reverses the waste's order, which must not show while the faces still do.
        height = old.height if (old.pile, place.pile) == (WASTE, STOCK) else place.height
        z_index = _IN_FLIGHT_Z + height if self._aloft else place.height + 1
        self._style.cssText = f"{place.style};z-index:{z_index};transition-delay:{delay_ms}ms"
        if place.pile != old.pile:
            self.element.setAttribute("data-pile", place.pile)
        if place.face != old.face or not old.pile:
            set_attribute(self.element, "data-card", place.face or None)

    def _write_look(self, place: Placement) -> None:
        self._dressed_for = place
        self.element.className = " ".join(("card", place.look, *self._motion))
        turning_down = "turning" in self._motion and not place.face  # Its face is still in view.
        if place.face != self._drawn_face and not turning_down:
            self._drawn_face = place.face
            self._face.className = f"face f{place.face} s{place.face[1]}" if place.face else "face"
