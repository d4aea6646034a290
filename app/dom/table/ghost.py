"""A faint copy of the hinted card, which glides to where the hint would put it."""

from app.dom.browser import by_id, pace, plain
from app.dom.table.table import Table
from engine import Move
from engine.moves import COLUMNS
from game.state import Step
from game.state.events import Hinted

_GLIDE_MS = 1100
_GLIDES = 3


class Ghost:
    def __init__(self, table: Table) -> None:
        self._table, self._element = table, by_id("ghost")
        self._move: Move | None = None

    def show(self, step: Step) -> None:
        state, element = step.state, self._element
        move = state.hinted_move
        if move == self._move and not (move and Hinted(move) in step.events):
            return
        self._move = move
        element.hidden = not (move and move.card)
        if not (move and move.card):
            return
        is_on_a_card = move.to in COLUMNS and state.game.position.pile(move.to)
        element.className = "up on-a-card" if is_on_a_card else "up"
        element.firstChild.className = f"face f{move.card} s{move.card.suit}"
        self._table.slots[move.pile].append(element)
        for animation in element.getAnimations():
            animation.cancel()
        if speed := pace(state.settings):
            card = self._table.cards[move.card]
            card.land()
            start, end = card.element.getBoundingClientRect(), element.getBoundingClientRect()
            away = f"{start.x - end.x}px {start.y - end.y}px"
            frames = {"translate": [away, "0", "0"], "offset": [0, 0.6, 1], "easing": "ease-in-out"}
            element.animate(
                plain(frames), plain({"duration": _GLIDE_MS * speed, "iterations": _GLIDES})
            )
