"""Draws the cards that fly after a win, on a canvas. To leave trails, it is not wiped."""

from math import cos, sin
from random import Random

import js

from app.dom.browser import Element, box_of, by_id, callback, listen, pace
from app.dom.table.table import Table
from app.view.celebrations import FLIGHTS, Flight
from engine import Card
from engine.cards import FULL_DECK
from game.state import Settings, Step
from game.state.events import Happened

_STEP_MS = 16
_MOST_STEPS_A_FRAME = 4
_BEFORE_THE_CARD_MS = 3400  # As in panels.css.
_FIGURE, _INK = "", "::before"
_JACK = 11


class Celebration:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._canvas = by_id("cascade")
        self._pen = self._canvas.getContext("2d")
        self._waiting: list[Card] = []
        self._pictures: dict[str, Element] = {}  # By the part of a face that shows them.
        self._flying: list[tuple[Element, Flight]] = []
        self._flights = FLIGHTS["cascade"]
        self._on_frame = callback(self._frame)
        self._request = self._steps = 0
        self._last_ms = self._card_due_ms = self._card_width = 0.0
        # On the click and not the press, or the same touch could hit the button that appears.
        for kind in ("click", "keydown", "resize"):
            listen(js.window, kind, lambda _: self._stop(), first=True)

    def show(self, step: Step) -> None:
        if not step.state.is_won:
            self._stop()
        elif Happened.WON in step.events and pace(step.state.settings):
            self._start(step.state.settings)

    def _start(self, settings: Settings) -> None:
        self._flights = FLIGHTS[settings.celebration]
        area, scale = box_of(self._table.element), min(js.devicePixelRatio, 2)
        self._canvas.width = (area.right - area.left) * scale
        self._canvas.height = (area.bottom - area.top) * scale
        self._canvas.hidden, self._canvas.className = False, ""
        self._card_width = self._table.cards[FULL_DECK[0]].element.offsetWidth * scale
        self._waiting = sorted(FULL_DECK)
        king = self._waiting[-1]
        parts = (_INK,) if settings.large_print else (_FIGURE, _INK)
        self._pictures = {part: _picture(self._style(king, part)) for part in parts}
        self._steps, self._last_ms = 0, js.performance.now()
        self._card_due_ms = self._last_ms + _BEFORE_THE_CARD_MS
        self._request = js.requestAnimationFrame(self._on_frame)

    def _stop(self) -> None:
        if self._request:
            js.cancelAnimationFrame(self._request)
            self._request, self._waiting, self._flying = 0, [], []
            self._canvas.hidden = True
            self._canvas.classList.toggle("skipped", js.performance.now() < self._card_due_ms)
            self._canvas.width = 0

    def _frame(self, now_ms: float) -> None:
        steps = min(max(round((now_ms - self._last_ms) / _STEP_MS), 0), _MOST_STEPS_A_FRAME)
        self._last_ms = now_ms if steps else self._last_ms
        for left in reversed(range(steps)):
            self._steps += 1
            is_due = self._waiting and self._steps % self._flights.steps_between_cards == 0
            if is_due and all(picture.complete for picture in self._pictures.values()):
                self._launch(self._waiting.pop())
            self._fly_on(is_drawn=self._flights.leave_trails or not left)
        if self._waiting or self._flying:
            self._request = js.requestAnimationFrame(self._on_frame)
        else:
            self._stop()

    def _fly_on(self, *, is_drawn: bool) -> None:
        pen, width = self._pen, self._card_width
        if is_drawn and not self._flights.leave_trails:
            pen.resetTransform()
            pen.clearRect(0, 0, self._canvas.width, self._canvas.height)
        for sprite, flight in list(self._flying):
            if not (place := next(flight, None)):
                self._flying.remove((sprite, flight))
            elif is_drawn:
                at, across, down = place[0] * width, cos(place[1]), sin(place[1])
                pen.setTransform(across, down, -down, across, round(at.real), round(at.imag))
                pen.drawImage(sprite, round(-width / 2), round(-width * 0.7))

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
        for part in self._pictures if card.rank >= _JACK else (_INK,):
            pen.drawImage(self._pictures[part], *_place_of_picture(self._style(card, part)))

        area, box = box_of(self._table.element), box_of(view.element)
        unit = box.right - box.left
        start = complex(box.left - area.left, box.top - area.top) / unit + (0.5 + 0.7j)
        size = complex(self._canvas.width, self._canvas.height) / width
        self._flying.append((sprite, self._flights.of_a_card(start, size, Random(self._steps))))


def _picture(style: Element) -> Element:
    picture = js.Image.new()
    picture.src = style.backgroundImage.removeprefix('url("').removesuffix('")')
    return picture


def _place_of_picture(style: Element) -> list[float]:
    """Left, top, width and height, on a card that is 100 wide."""
    lengths = f"{style.fontSize} {style.backgroundPosition} {style.backgroundSize}".split()
    card_width, *place = (float(length.removesuffix("px")) for length in lengths)
    return [100 * length / card_width for length in place]
