"""Tells the second half of a double tap from a tap that was meant."""

from game.play.geometry import TAP_SLOP_PX, Touch
from game.play.taps import Spot

_WITHIN_MS = 320  # From the end of one tap to the start of the next.
_AMONG_CARDS_MS = 270  # From start to start. Waste cards are played at three taps a second.
_FINGER_PX, _MOUSE_PX = 16, 4  # How far from the first tap is still the same spot.


class DoubleTaps:
    """A press is stray if a tap has only just put something else at the same spot.

    So a double tap on Undo or the stock counts twice, and a quick tap elsewhere always counts.
    """

    def __init__(self) -> None:
        self._target: object = None
        self._pressed: Touch | None = None
        self._tapped: Touch | None = None
        self._pressed_ms = 0.0

    def press_is_stray(self, touch: Touch, target: object, *, by_mouse: bool = False) -> bool:
        tapped, self._tapped = self._tapped, None
        among_cards = isinstance(target, Spot) and isinstance(self._target, Spot)
        stray = (
            tapped is not None
            and touch.at_ms - tapped.at_ms < _WITHIN_MS
            and (not among_cards or touch.at_ms - self._pressed_ms < _AMONG_CARDS_MS)
            and touch.distance(tapped) <= (_MOUSE_PX if by_mouse else _FINGER_PX)
            and target != self._target
        )
        # A third tap is as stray as the second, except among the cards, where players are quick.
        self._pressed = None if stray and among_cards else touch
        self._target, self._pressed_ms = self._target if stray else target, touch.at_ms
        return stray

    def release(self, touch: Touch) -> None:
        pressed, self._pressed = self._pressed, None
        self._tapped = touch if pressed and touch.distance(pressed) <= TAP_SLOP_PX else None

    def forget(self) -> None:
        self._tapped = None
