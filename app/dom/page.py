"""Wires the page together. index.html calls `start`."""

import gc
from pkgutil import get_data
from random import SystemRandom

import js

from app.coach import hints as coaching
from app.coach.coach import Coach
from app.deals.dealer import Dealer
from app.dom.browser import (
    Event,
    LocalStorage,
    Timer,
    by_id,
    guarded,
    listen,
    now_ms,
    pace,
    show_dialog,
)
from app.dom.dialogs.backup import BackupFiles
from app.dom.dialogs.calendar import Calendar
from app.dom.dialogs.confirmation import Confirmation
from app.dom.dialogs.share import Sharing
from app.dom.panels import PanelView
from app.dom.platform.feedback import Feedback
from app.dom.platform.installation import Installation, ask_for_lasting_storage
from app.dom.platform.solver_client import SolverClient
from app.dom.table.celebration import Celebration
from app.dom.table.keyboard import KeyboardInput
from app.dom.table.pointer import PointerInput
from app.dom.table.table import TableView
from app.play import moves as intents
from app.session import Session
from app.state import State
from app.storage import saves
from app.view.first_paint import picture_of
from app.view.words import names as text

_FINISH_CARD_MS, _FINISH_DRAW_MS = 85, 45
_DEMO_MOVE_MS = 650
_HOUSEKEEPING_MS = 400


def start() -> None:
    guarded(_start)


def _start() -> None:
    page = Page()
    gc.freeze()  # As in app.dom.platform.preload.
    js.performance.mark("playable")
    js.klondike.finishEarlyInput(page.table.was_painted)


class Page:
    def __init__(self) -> None:
        self._storage = LocalStorage()
        self.table = TableView()
        self._panels = PanelView()
        self._feedback = Feedback()
        self._celebration = Celebration(self.table)
        solver = SolverClient()
        bank = (get_data("app.deals", "bank.txt") or b"").decode().splitlines()
        self._coach = Coach(self._storage, Dealer(self._storage, bank, SystemRandom().randrange))
        self._session = session = Session(self._storage, self._coach, solver, now_ms, self._show)
        self._pointer = PointerInput(session, self.table)
        KeyboardInput(session, self.table)
        self._clock = Timer(self._tick)
        self._finish = Timer(self._go_on_finishing)
        self._housekeeping = Timer(self._keep_caches)
        self._demo = Timer(lambda: session.command("demo-next"))
        self._confirmation = Confirmation()
        self._commands = {
            "reload": lambda: js.location.reload(),
            **BackupFiles(session, self._storage, self._confirmation).commands,
            **Sharing(session).commands,
            **Calendar(session).commands,
            "reset": lambda: self._confirmation.ask(text.CONFIRM_RESET, self._reset_statistics),
            "show-me": self._show_me,
            **(installation := Installation(session)).commands,
        }
        self._drawn: State | None = None

        listen(js.document, "click", self._clicked)
        listen(by_id("settings-form"), "change", self._setting_changed)
        listen(by_id("timeline"), "input", self._timeline_moved)
        listen(js.document, "visibilitychange", self._visibility_changed)
        listen(js.window, "pagehide", lambda _: self._set_visible(False))
        listen(js.window, "storage", self._saved_elsewhere)
        listen(js.window, "pageshow", self._visibility_changed)
        listen(js.window, "hashchange", lambda _: session.open_link(_take_fragment()))
        session.start(_take_fragment())
        if js.document.hidden:
            session.set_visible(False)
        # None of these is needed for the first move.
        for action in (self._recall_line, solver.allow, installation.start):
            Timer(action).set(0)

    def _show(self, state: State) -> None:
        old, self._drawn = self._drawn, state
        if not old or old.settings != state.settings:
            js.document.documentElement.className = state.settings.look
        self._pointer.before_drawing(state)
        self.table.draw(state)
        self._panels.draw(state)
        if old:
            self._react(old, state)
        self._set_timers(old, state)

    def _react(self, old: State, state: State) -> None:
        self._feedback.give(old, state)
        if state.records.points and not old.records.points:
            ask_for_lasting_storage()
        if state.phase != "won":
            self._celebration.stop()
        elif old.phase in ("playing", "finishing") and pace(state.settings):
            self._celebration.start()

    def _set_timers(self, old: State | None, state: State) -> None:
        self._housekeeping.set(_HOUSEKEEPING_MS)
        self._wind_clock(state)
        self._demo.clear()
        if state.demo == "playing" and not js.document.hidden:
            self._demo.set(_DEMO_MOVE_MS)
        if state.unshown and (not old or state.unshown != old.unshown):
            is_card = state.game.entries[state.shown.cursor].move.card
            self._finish.set(
                (_FINISH_CARD_MS if is_card else _FINISH_DRAW_MS) * pace(state.settings)
            )

    def _recall_line(self) -> None:
        self._coach.recall_line()
        self._session.catch_up()

    def _show_me(self) -> None:
        if self._session.state.game.practice:
            self._session.command("demo")
        else:
            self._confirmation.ask(text.CONFIRM_SHOW_ME, lambda: self._session.command("demo"))

    def _reset_statistics(self) -> None:
        self._session.command("reset-statistics")
        show_dialog("records")

    def _tick(self) -> None:
        self._session.tick()
        self._panels.draw(self._session.state)
        self._wind_clock(self._session.state)

    def _wind_clock(self, state: State) -> None:
        self._clock.clear()
        if state.clock_runs and not js.document.hidden:
            self._clock.set(1000 - state.game.clock_ms % 1000)

    def _go_on_finishing(self) -> None:
        at_once = not pace(self._session.state.settings)
        self._session.apply(intents.show_rest_of_finish if at_once else intents.show_next_of_finish)

    def _keep_caches(self) -> None:
        self._housekeeping.clear()
        state = self._session.state
        self._coach.keep_line(state.game)
        if not (state.saving and self._storage.set("picture", picture_of(state))):
            self._storage.remove("picture")

    def _saved_elsewhere(self, event: Event) -> None:
        """A hidden tab catches up when it is shown."""
        part = str(event.key).removeprefix(LocalStorage.PREFIX)
        if part in saves.PARTS and not js.document.hidden:
            self._session.catch_up()

    def _clicked(self, event: Event) -> None:
        button = event.target.closest("[data-do], [data-open]")
        if not button:
            return
        if dialog := button.closest("dialog"):
            dialog.close()
        if button.hasAttribute("data-open"):
            show_dialog(button.dataset.open)
        elif own := self._commands.get(button.dataset.do):
            own()
        else:
            self._session.command(button.dataset.do)

    def _setting_changed(self, event: Event) -> None:
        control = event.target
        value = control.checked if control.type == "checkbox" else control.value
        self._session.choose(control.name, str(value))

    def _timeline_moved(self, event: Event) -> None:
        moves = int(event.target.value)
        self._session.apply(lambda state: coaching.seek(state, moves))

    def _visibility_changed(self, _: Event) -> None:
        self._set_visible(not js.document.hidden)

    def _set_visible(self, visible: bool) -> None:
        self._session.set_visible(visible)
        self._keep_caches()


def _take_fragment() -> str:
    """A link is used once, so that a reload resumes play."""
    fragment = str(js.location.hash)
    if fragment:
        js.history.replaceState(None, "", js.location.href.partition("#")[0])
    return fragment
