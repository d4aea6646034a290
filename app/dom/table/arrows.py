"""Draws the coach's arrows over the table, once its cards have come to rest."""

import js

from app.dom.browser import Timer, box_of, by_id, callback, find_all, pace
from app.dom.table.measuring import resting_box
from app.dom.table.table import Table
from app.view.arrows import Ends, anchor, ends_of, in_sight, shape
from engine import Card, Pile, Position
from engine.moves import STOCK, WASTE
from game.state import Step

_FLIGHT_MS = 300


class Arrows:
    def __init__(self, table: Table) -> None:
        self._table, self._element = table, by_id("arrows")
        self._wanted: tuple[list[Ends], Position | None] = [], None
        self._timer, self._wait_ms = Timer(self._draw), 0.0
        observer = js.ResizeObserver.new(callback(self._draw_soon))
        for id in ("table", "messages"):  # Either moves the cards.
            observer.observe(by_id(id))

    def show(self, step: Step) -> None:
        state, position = step.state, step.state.game.position
        ends = [ends_of(arrow, position) for arrow in state.shown_by_activity.arrows]
        self._wait_ms = _FLIGHT_MS * pace(state.settings)
        if (wanted := (ends, position if ends else None)) != self._wanted:
            self._wanted = wanted
            self._draw_soon()

    def _draw_soon(self, *_: object) -> None:
        self._element.replaceChildren()
        if self._wanted[0]:
            self._timer.set(self._wait_ms)

    def _draw(self) -> None:
        slot = box_of(self._table.slots[Pile.STOCK])
        self._element.innerHTML = "".join(
            shape(self._point(start), self._point(end), brush, slot.right - slot.left)
            for start, end, brush in self._wanted[0]
        )

    def _point(self, owner: Card | Pile) -> complex:
        """Where an arrow meets a card or a slot, from the table's corner."""
        table, position = self._table, self._wanted[1]
        assert position
        corner = box_of(table.element)
        spot = owner if isinstance(owner, Pile) else in_sight(owner, position)
        if isinstance(spot, Card):
            is_covered = any(spot in up[:-1] for _, up in position.columns)
            point = anchor(resting_box(table, spot), is_covered=is_covered)
        else:  # A card in the stock can be seen only in the strip.
            chips = find_all(f'#strip [data-chip="{owner}"]') if spot in (STOCK, WASTE) else []
            point = anchor(box_of(chips[0] if chips else table.slots[spot]), is_covered=bool(chips))
        return point - complex(corner.left, corner.top)
