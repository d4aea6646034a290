"""Wires the page together. index.html calls `start`."""

import json
from pkgutil import get_data
from random import SystemRandom

import js

from app import intents, panels
from app.dealer import Dealer
from app.dom.browser import Event, LocalStorage, Timer, by_id, listen, now_ms, reduced_motion
from app.dom.keyboard import KeyboardInput
from app.dom.panel_view import PanelView
from app.dom.pointer import PointerInput
from app.dom.solver_client import SolverClient
from app.dom.table_view import TableView
from app.session import Session
from app.state import State

_FINISH_CARD_MS, _FINISH_DRAW_MS = 85, 45
_PAINTED_FIELDS = ("score", "moves", "time", "points", "deal", "deal-label")


def start() -> None:
    Page()
    js.performance.mark("playable")


class Page:
    def __init__(self) -> None:
        self._storage = LocalStorage()
        self._table = TableView()
        self._panels = PanelView()
        solver = SolverClient()
        bank = (get_data("app", "bank.txt") or b"").decode().splitlines()
        dealer = Dealer(self._storage, bank, SystemRandom().randrange)
        self._session = session = Session(self._storage, dealer, solver, now_ms, self._show)
        self._pointer = PointerInput(session, self._table)
        KeyboardInput(session, self._table)
        self._clock = Timer(self._tick)
        self._finish = Timer(self._go_on_finishing)
        self._drawn: State | None = None

        listen(js.document, "click", self._clicked)
        listen(by_id("settings-form"), "change", self._setting_changed)
        listen(js.document, "visibilitychange", self._visibility_changed)
        listen(js.window, "pagehide", lambda _: session.set_visible(False))
        listen(js.window, "pageshow", self._visibility_changed)
        listen(js.window, "hashchange", lambda _: session.open_link(_take_fragment()))
        session.start(_take_fragment())
        if js.document.hidden:
            session.set_visible(False)
        Timer(solver.allow).set(0)

    def _show(self, state: State) -> None:
        old, self._drawn = self._drawn, state
        self._pointer.before_drawing(state)
        self._table.draw(state)
        self._panels.draw(state)
        self._keep_picture(state)
        self._wind_clock(state)
        if state.unshown and (not old or state.unshown != old.unshown):
            is_card = state.game.entries[state.shown.cursor].move.card
            self._finish.set(_FINISH_CARD_MS if is_card else _FINISH_DRAW_MS)

    def _tick(self) -> None:
        self._session.tick()
        self._panels.draw(self._session.state)
        self._wind_clock(self._session.state)

    def _wind_clock(self, state: State) -> None:
        self._clock.clear()
        if state.clock_runs and not js.document.hidden:
            self._clock.set(1000 - state.game.clock_ms % 1000)

    def _go_on_finishing(self) -> None:
        at_once = reduced_motion()
        self._session.apply(intents.show_rest_of_finish if at_once else intents.show_next_of_finish)

    def _keep_picture(self, state: State) -> None:
        """For the next visit's first paint, which comes before Python."""
        fields = panels.fields(state)
        picture = {
            "cards": self._table.picture(),
            "fields": {name: fields[name] for name in _PAINTED_FIELDS},
            "paused": state.paused,
        }
        self._storage.set("picture", json.dumps(picture))

    def _clicked(self, event: Event) -> None:
        button = event.target.closest("[data-do], [data-open]")
        if not button:
            return
        if dialog := button.closest("dialog"):
            dialog.close()
        if button.hasAttribute("data-open"):
            by_id(button.dataset.open).showModal()
        else:
            self._session.command(button.dataset.do)

    def _setting_changed(self, event: Event) -> None:
        self._session.choose(event.target.name, event.target.value)

    def _visibility_changed(self, _: Event) -> None:
        self._session.set_visible(not js.document.hidden)


def _take_fragment() -> str:
    """A link is used once, so that a reload resumes play."""
    fragment = str(js.location.hash)
    if fragment:
        js.history.replaceState(None, "", js.location.href.partition("#")[0])
    return fragment
