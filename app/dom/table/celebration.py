"""Draws the cascade on a canvas that is never wiped, so that every card leaves a trail."""

from collections.abc import Iterator
from random import Random

import js

from app.dom.browser import Element, box_of, by_id, callback, listen, pace
from app.dom.table.table import Table
from app.view.cascade import flight
from engine import Card
from engine.cards import FULL_DECK
from game.state import Step
from game.state.events import Happened

_STEP_MS = 16
_STEPS_BETWEEN_CARDS = 13
_MOST_STEPS_A_FRAME = 4
_FIGURE, _INK = "", "::before"
_JACK = 11


class Celebration:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._canvas = by_id("cascade")
        self._pen = self._canvas.getContext("2d")
        self._waiting: list[Card] = []
        self._pictures: dict[str, Element] = {}  # By the part of a face that shows them.
        self._flying: list[tuple[Element, Iterator[tuple[float, float]]]] = []
        self._on_frame = callback(self._frame)
        self._request = self._steps = 0
        self._last_ms = self._card_width = 0.0
        # On the click and not the press, or the same touch could hit the button that appears.
        for kind in ("click", "keydown", "resize"):
            listen(js.window, kind, lambda _: self._stop(), first=True)

    def show(self, step: Step) -> None:
        if not step.state.is_won:
            self._stop()
        elif Happened.WON in step.events and pace(step.state.settings):
            self._start()

    def _start(self) -> None:
        area, scale = box_of(self._table.element), min(js.devicePixelRatio, 2)
        self._canvas.width = (area.right - area.left) * scale
        self._canvas.height = (area.bottom - area.top) * scale
        self._canvas.hidden = False
        self._card_width = self._table.cards[FULL_DECK[0]].element.offsetWidth * scale
        self._waiting = sorted(FULL_DECK)
        king = self._waiting[-1]
        self._pictures = {part: _picture(self._style(king, part)) for part in (_FIGURE, _INK)}
        self._steps, self._last_ms = 0, js.performance.now()
        self._request = js.requestAnimationFrame(self._on_frame)

    def _stop(self) -> None:
        if self._request:
            js.cancelAnimationFrame(self._request)
            self._request, self._waiting, self._flying = 0, [], []
            self._canvas.hidden = True
            self._canvas.width = 0

    def _frame(self, now_ms: float) -> None:
        steps = min(max(round((now_ms - self._last_ms) / _STEP_MS), 0), _MOST_STEPS_A_FRAME)
        self._last_ms = now_ms if steps else self._last_ms
        for _ in range(steps):
            self._steps += 1
            is_due = self._waiting and self._steps % _STEPS_BETWEEN_CARDS == 0
            if is_due and all(picture.complete for picture in self._pictures.values()):
                self._launch(self._waiting.pop())
            for sprite, path in list(self._flying):
                if point := next(path, None):
                    self._pen.drawImage(sprite, *(round(n * self._card_width) for n in point))
                else:
                    self._flying.remove((sprite, path))
        if self._waiting or self._flying:
            self._request = js.requestAnimationFrame(self._on_frame)
        else:
            self._stop()

    def _style(self, card: Card, part: str) -> Element:
        view = self._table.cards[card]
        view.land()  # After a skipped finish it may still be on its way.
        return js.getComputedStyle(view.element.firstChild, part)

    def _launch(self, card: Card) -> None:
        view, width = self._table.cards[card], self._card_width
        sprite = js.document.createElement("canvas")
        sprite.width, sprite.height = width, width * 1.4
        pen = sprite.getContext("2d")
        pen.scale(width / 100, width / 100)
        pen.roundRect(0.5, 0.5, 99, 139, 7.5)
        pen.fillStyle, pen.strokeStyle = "#fffefb", "#555"
        pen.fill()
        pen.stroke()
        pen.clip()
        for part in (_FIGURE, _INK) if card.rank >= _JACK else (_INK,):
            pen.drawImage(self._pictures[part], *_place_of_picture(self._style(card, part)))

        area, box = box_of(self._table.element), box_of(view.element)
        unit = box.right - box.left
        x, y = (box.left - area.left) / unit, (box.top - area.top) / unit
        floor = self._canvas.height / width - 1.4
        self._flying.append(
            (sprite, flight(x, y, self._canvas.width / width, floor, Random(self._steps)))
        )


def _picture(style: Element) -> Element:
    picture = js.Image.new()
    picture.src = style.backgroundImage.removeprefix('url("').removesuffix('")')
    return picture


def _place_of_picture(style: Element) -> list[float]:
    """Left, top, width and height, on a card that is 100 wide."""
    lengths = f"{style.fontSize} {style.backgroundPosition} {style.backgroundSize}".split()
    card_width, *place = (float(length.removesuffix("px")) for length in lengths)
    return [100 * length / card_width for length in place]
