"""Fetches the puzzles when they are first wanted."""

from collections.abc import Callable
from typing import Any

import js

from app.dom.browser import callback
from game.activities.learning import LearnCommand
from game.commands import Command
from game.session import Session
from game.state import Dialog, News, State, Step
from game.state.events import Opened, PuzzlesWanted


class PuzzleFile:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._then: Callable[[State], Step] | None = None  # What was last asked for.

    def show(self, step: Step) -> None:
        for event in step.events:
            if isinstance(event, PuzzlesWanted):
                self._then = event.then
                self._fetch()
            elif event == Opened(Dialog.LEARN) and not step.state.puzzles:
                self._fetch()

    def _fetch(self) -> None:
        js.klondike.laterFile("puzzles.txt").then(callback(self._arrived), callback(self._failed))

    def _arrived(self, file: Any) -> None:
        then, self._then = self._then, None
        self._session.do(LearnCommand.TAKE_PUZZLES, file.to_bytes().decode(), then or Step)

    def _failed(self, _: object) -> None:
        then, self._then = self._then, None
        if then:
            for dialog in self._session.state.dialogs[:1]:  # It would hide the notice.
                self._session.do(Command.CLOSE_DIALOG, dialog)
            self._session.do(Command.NOTIFY, News.NO_PUZZLES)
