"""Wires the page together. index.html calls `start`."""

from collections.abc import Callable
from functools import partial
from random import SystemRandom
from typing import Protocol

import js

from app.dom.browser import Timer, date_ms, guarded, now_ms
from app.dom.buttons import listen_to_buttons
from app.dom.dialogs.backup import BackupDialog
from app.dom.dialogs.calendar import CalendarDialog
from app.dom.dialogs.enter import EnterDialog
from app.dom.dialogs.handover import HandoverDialog
from app.dom.dialogs.learn import LearnDialog
from app.dom.dialogs.settings import SettingsDialog
from app.dom.dialogs.share import ShareDialog
from app.dom.dialogs.stack import DialogStack
from app.dom.dialogs.statistics import StatisticsDialog
from app.dom.dialogs.your_games import YourGamesDialog
from app.dom.double_tap_guard import DoubleTapGuard
from app.dom.focus import Focus
from app.dom.helper import Picker
from app.dom.panels import Panels
from app.dom.platform.back_button import BackButton
from app.dom.platform.feedback import Feedback
from app.dom.platform.formats import today
from app.dom.platform.installation import Installation
from app.dom.platform.language import LanguageChoice
from app.dom.platform.lasting_storage import LastingStorage, host
from app.dom.platform.lifecycle import Lifecycle
from app.dom.platform.local_storage import LocalStorage
from app.dom.platform.puzzle_file import PuzzleFile
from app.dom.platform.solver_client import SolverClient
from app.dom.platform.wake_lock import WakeLock
from app.dom.review_chart import ReviewChart
from app.dom.strip import Strip
from app.dom.table.arrows import Arrows
from app.dom.table.celebration import Celebration
from app.dom.table.ghost import Ghost
from app.dom.table.keyboard import KeyboardInput
from app.dom.table.pointer import PointerInput
from app.dom.table.table import Table
from app.dom.timers import Timers
from app.dom.win_card import WinCard
from game.commands import Command
from game.deals.dealer import Dealer
from game.session import Session
from game.state import Dialog, Phase, Step
from game.state.dialogs import LEADING_TO_PUZZLES


class Listener(Protocol):
    def show(self, step: Step) -> None:
        """Draw the state, and act on any events that concern it."""


class _OnceWanted:
    """Keeps the making of a listener out of the start-up, until its dialog, activity or phase."""

    def __init__(self, make: Callable[[], Listener], *names: str) -> None:
        self._make, self._names = make, frozenset(names)
        self._listener: Listener | None = None

    def show(self, step: Step) -> None:
        state = step.state
        if not self._listener and self._names & {*state.dialogs, state.activity_name, state.phase}:
            self._listener = self._make()
        if self._listener:
            self._listener.show(step)


def start() -> None:
    guarded(_start)


def _start() -> None:
    def show(step: Step) -> None:
        with focus.kept(step.state):
            for listener in listeners:
                listener.show(step)

    storage, solver = LocalStorage(), SolverClient()
    dealer = Dealer(storage, SystemRandom().randrange)
    session = Session(storage, dealer, solver, now_ms, date_ms, today, show, host())
    solver.on_no_weights = partial(session.do, Command.DO_WITHOUT_COACH)
    language = LanguageChoice(session)
    table, panels = Table(), Panels()
    focus = Focus(table)
    lifecycle, installation = Lifecycle(session, storage, language), Installation(session)
    DoubleTapGuard(session, table)
    listen_to_buttons(session)
    listeners: list[Listener] = [
        PointerInput(session, table),  # It lets go of held cards before they are drawn.
        panels,
        table,
        Ghost(table),
        Strip(),
        _OnceWanted(partial(ReviewChart, session), "review"),
        _OnceWanted(partial(Arrows, table), "review"),
        _OnceWanted(partial(Picker, session), "helper"),
        _OnceWanted(WinCard, Phase.WON),
        _OnceWanted(partial(Celebration, table), Phase.WON),
        KeyboardInput(session, table),
        Feedback(),
        DialogStack(session),
        BackButton(session),
        _OnceWanted(WakeLock, "show-me"),
        _OnceWanted(partial(SettingsDialog, session), Dialog.SETTINGS, Dialog.CHOOSE),
        _OnceWanted(partial(StatisticsDialog, session), Dialog.STATISTICS),
        _OnceWanted(partial(YourGamesDialog, session), Dialog.GAMES),
        _OnceWanted(partial(CalendarDialog, session), Dialog.DAILY),
        _OnceWanted(ShareDialog, Dialog.SHARE),
        _OnceWanted(HandoverDialog, Dialog.HANDOVER),
        _OnceWanted(partial(EnterDialog, session), Dialog.ENTER),
        _OnceWanted(partial(LearnDialog, session), *LEADING_TO_PUZZLES),
        PuzzleFile(session),
        BackupDialog(session),
        Timers(session, panels.show_clock),
        language,
        installation,
        LastingStorage(storage),
        lifecycle,
    ]
    lifecycle.start()
    # None of these is needed for the first move.
    for action in (session.recall_line, solver.allow_worker, installation.start):
        Timer(action).set(0)
    js.performance.mark("playable")
    js.klondike.finishEarlyInput(table.was_painted)
