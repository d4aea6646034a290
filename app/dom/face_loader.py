"""Has the browser prepare each face in a quiet moment, not when the card is first turned over."""

from app.dom.browser import Timer, by_id
from engine.cards import FULL_DECK

_PAUSE_MS = 40


class FaceLoader:
    def __init__(self) -> None:
        self._left = list(FULL_DECK)
        self._timer = Timer(self.start)

    def start(self) -> None:
        if self._left:
            card = self._left.pop()
            by_id("face-loader").firstChild.className = f"face f{card} s{card.suit}"
            self._timer.set(_PAUSE_MS)
