"""One of the 52 card elements. It is told its place at once, and may go there a little later."""

from functools import lru_cache

from app.dom.browser import Element, plain, set_attribute
from app.view.layout import Placement
from engine.moves import STOCK, WASTE

_IN_FLIGHT_Z = 100
_HELD_Z = 200
_NOWHERE = Placement("", "", 0, "")


class _Look:
    """The card's classes, which say which side shows and whether it may glide and turn."""

    def __init__(self, element: Element) -> None:
        self._element, self._face = element, element.firstChild
        self._drawn_face: str | None = None
        self.place = _NOWHERE
        self.motion: frozenset[str] = frozenset()

    def write(self, place: Placement, motion: frozenset[str]) -> None:
        self.place, self.motion = place, motion
        self._element.className = " ".join(("card", place.look, *motion))
        turning_down = "turning" in motion and not place.face  # Its face is still in view.
        if place.face != self._drawn_face and not turning_down:
            self._drawn_face = place.face
            self._face.className = f"face f{place.face} s{place.face[1]}" if place.face else "face"


class CardView:
    def __init__(self, element: Element) -> None:
        self.element = element
        self.id = str(element.id)
        self.place = _NOWHERE  # Where the game has it.
        self.heading = _NOWHERE  # Where the style sheet has it, or is taking it.
        self.dropped = False  # Where the hand left it.
        self._style = element.style
        self._look = _Look(element)
        self._aloft = False  # Above the resting cards.
        self._hold: Element = None  # The animation that keeps it under the hand.
        self._carried = ""  # How far the hand took it, until it lands.

    def assign(self, place: Placement) -> None:
        """No style depends on these attributes, so they cost little and need never lag."""
        old, self.place = self.place, place
        if place.pile != old.pile:
            self.element.setAttribute("data-pile", place.pile)
        if place.face != old.face or old is _NOWHERE:
            set_attribute(self.element, "data-card", place.face or None)

    def put(self, place: Placement) -> None:
        """With no motion."""
        self._aloft, self._carried = False, ""
        self._head_for(place)
        self._look.write(place, frozenset())

    def set_off(self) -> None:
        """From wherever it is on screen, even in mid-flight. It keeps its look until `dress`."""
        if self.dropped or self.place._replace(look=self.heading.look) != self.heading:
            self._aloft = self._aloft or self.dropped or self.place.pile != self.heading.pile
            self._head_for(self.place)
            motion = {"moving", "dropped"} if self._carried else {"moving"}
            self._look.write(self._look.place, self._look.motion | motion)
        self.heading = self.place

    def dress(self) -> None:
        worn, motion = self._look.place, self._look.motion
        face_up = worn if worn.face else self.place
        if worn.face != self.place.face and "buried" not in face_up.look:
            motion |= {"turning"}
        if not self.dressed:
            self._look.write(self.place, motion)

    @property
    def dressed(self) -> bool:
        worn = self._look.place
        return (worn.face, worn.look) == (self.place.face, self.place.look)

    def land(self) -> None:
        """Cut any motion or wait short, and lie down among the other cards."""
        if not self.at_rest:
            self.put(self.place)

    @property
    def at_rest(self) -> bool:
        return not (self._look.motion or self.dropped) and self.heading == self.place

    @property
    def arrived(self) -> bool:
        return not (self._look.motion and self.element.getAnimations().length)

    def shake(self) -> None:
        self.element.animate(plain({"translate": ["0", "-7%", "7%", "-5%", "4%", "0"]}), 300)

    def pick_up(self) -> None:
        self._style.zIndex = _HELD_Z + self.place.height
        # To change a paused animation costs a fraction of the time and memory of a change of style.
        self._hold = self.element.animate(None, 1)
        self._hold.pause()

    def cast_shadow(self, overhang: float) -> None:
        """For the whole run in the hand, which reaches so many card widths below this card."""
        self.element.classList.add("held")
        self._style.setProperty("--overhang", f"{overhang}em")

    def carry(self, x: int, y: int) -> None:
        """So many pixels from its place."""
        self._carried = f";--carried-x:{x}px;--carried-y:{y}px"
        self._hold.effect.setKeyframes(_held_at(x, y))

    def let_go(self) -> None:
        """The next drawing moves it on or slides it back."""
        self.dropped = True

    def _head_for(self, place: Placement) -> None:
        old, self.heading = self.heading, place
        self.dropped = False
        if self._hold:
            self._hold.cancel()
            self._hold = None
        # The stock reverses the waste's order, which must not show while the faces still do.
        height = old.height if (old.pile, place.pile) == (WASTE, STOCK) else place.height
        z_index = _IN_FLIGHT_Z + height if self._aloft else place.height + 1
        self._style.cssText = f"{place.style};z-index:{z_index}{self._carried}"
        if place.pile != old.pile:
            self.element.setAttribute("data-at", place.pile)


@lru_cache(maxsize=1)  # The cards of a run share it.
def _held_at(x: int, y: int) -> object:
    return plain({"translate": [f"{x}px {y}px"] * 2})
