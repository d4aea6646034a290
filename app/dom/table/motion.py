"""When each card sets off, and when it lands.

Restyling a card is the dearest part of a move. So the first few cards go at once, and the rest
follow a few to a frame, which keeps frames short on a slow phone.
"""

from collections.abc import Callable
from itertools import takewhile

from app.dom.browser import AfterFrame, Element, Timer, box_of, now_ms
from app.dom.table.card import CardView
from engine.moves import STOCK, WASTE

_CARDS_A_FRAME = 2
_DEAL_STAGGER_MS = 22
_DRAW_STAGGER_MS = 35
_LARGEST_DRAW = 3
_FLIGHT_MS = 260  # As in table.css.


class Motion:
    def __init__(self, table: Element, views: list[CardView], on_sent: Callable[[], None]) -> None:
        self.pace = 1.0
        self._table, self._views, self._on_sent = table, views, on_sent
        self._cues: dict[CardView, float] = {}  # When each may go, in their order of going.
        self._landings: list[CardView] | None = None  # None until the flights are nearly over.
        self._step = AfterFrame(self._send_or_land)
        self._flight = Timer(self._begin_landing)

    def deal(self, views: list[CardView]) -> None:
        self._cues.clear()
        if views:
            box_of(self._table)  # So the browser takes in where they start from.
            views[0].set_off()
            self._cue(_staggered(views, _DEAL_STAGGER_MS * self.pace))

    def move(self, views: list[CardView]) -> None:
        """Take these to their places."""
        leaving = [view for view in views if view.dropped or view.place.pile != view.heading.pile]
        leaving.sort(key=lambda view: view.place.height)  # As each new pile is built.
        turned = [v for v in leaving if {v.place.pile, v.heading.pile} == {STOCK, WASTE}]
        leaders = leaving[: 1 if turned else _CARDS_A_FRAME]
        # A card that is uncovered turns before the others close ranks.
        others = sorted(
            (view for view in views if view not in leaving),
            key=lambda view: view.place.face == view.heading.face,
        )
        for view in leaders:
            view.set_off()
        waiting = [view for view in leaving + others if not (view in leaders and view.dressed)]
        drawn = turned if len(turned) <= _LARGEST_DRAW else []
        self._cue(_staggered(waiting, 0) | _staggered(drawn, _DRAW_STAGGER_MS))

    def _cue(self, cues: dict[CardView, float]) -> None:
        self._cues |= cues
        self._table.toggleAttribute("data-moving", True)
        self._flight.clear()
        self._landings = None
        self._step.request()

    def _send_or_land(self) -> None:
        if self._cues:
            self._send_some()
        elif self._landings is None:
            self._on_sent()
            self._flight.set(_FLIGHT_MS * self.pace)
        else:
            self._land_some(self._landings)

    def _send_some(self) -> None:
        now = now_ms()
        for view in [view for view, at in self._cues.items() if at <= now][:_CARDS_A_FRAME]:
            del self._cues[view]
            view.set_off()
            view.dress()
        self._step.request()

    def _begin_landing(self) -> None:
        """The lowest first, or a card could sink below the one that it lies on."""
        aloft = (view for view in self._views if not view.at_rest)
        self._landings = sorted(aloft, key=lambda view: view.place.height)
        self._land_some(self._landings)

    def _land_some(self, landings: list[CardView]) -> None:
        for view in takewhile(lambda view: view.arrived, landings[:_CARDS_A_FRAME]):
            landings.remove(view)
            view.land()
        if landings:
            self._step.request()
        else:
            self._table.toggleAttribute("data-moving", False)


def _staggered(views: list[CardView], stagger_ms: float) -> dict[CardView, float]:
    now = now_ms()
    return {view: now + index * stagger_ms for index, view in enumerate(views)}
