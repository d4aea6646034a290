"""The page's end of the solver's worker. The page never waits for it."""

from collections.abc import Callable

import js

from app.coach.jobs import Answer, Question, read_answer, write_question
from app.dom.browser import Element, Event, Timer, callback, plain

# A killed worker sends no event, so silence is the only sign. A live one speaks twice a second.
_SILENCE_MS = 3_000
_SILENCE_WHILE_STARTING_MS = 60_000
_TRIES_A_QUESTION = 2


class SolverClient:
    def __init__(self) -> None:
        self._worker: Element = None
        self._allowed = False
        self._started = False
        self._serial = 0  # Names the question in hand, so that stale answers are dropped.
        self._question: Question | None = None
        self._hear: Callable[[Question, Answer | None], None] | None = None
        self._tries = 0
        self._watchdog = Timer(self._died)
        self._on_message = callback(self._heard)
        self._on_error = callback(self._failed)

    def allow(self) -> None:
        """Starting a second interpreter competes with the first, so it waits for this call."""
        js.klondike.prepareWorker().then(callback(self._prepared))

    def _prepared(self, _: object) -> None:
        self._allowed = True
        self._send()

    def ask(
        self, question: Question | None, hear: Callable[[Question, Answer | None], None]
    ) -> None:
        self._hear = hear
        if question != self._question:
            self._question, self._tries = question, 0
            self._send()

    def _send(self) -> None:
        if not self._allowed:
            return
        if not self._worker:
            self._worker, self._started = js.klondike.startWorker(), False
            self._worker.onmessage, self._worker.onerror = self._on_message, self._on_error
        self._serial += 1
        question = write_question(self._question) if self._question else ""
        self._worker.postMessage(plain({"serial": self._serial, "question": question}))
        self._watch()

    def _watch(self) -> None:
        if self._question:
            self._watchdog.set(_SILENCE_MS if self._started else _SILENCE_WHILE_STARTING_MS)
        else:
            self._watchdog.clear()

    def _heard(self, event: Event) -> None:
        self._started = True
        self._watch()
        if event.data.serial == self._serial and event.data.answer:
            self._deliver(read_answer(event.data.answer))

    def _failed(self, event: Event) -> None:
        event.preventDefault()  # Or it would be reported again as an error of the page.
        self._died()

    def _died(self) -> None:
        self._worker.onmessage = self._worker.onerror = None
        self._worker.terminate()
        self._worker = None
        self._watchdog.clear()
        self._tries += 1
        if self._question and self._tries < _TRIES_A_QUESTION:
            self._send()
        elif self._question:
            self._deliver(None)

    def _deliver(self, answer: Answer | None) -> None:
        question, self._question = self._question, None
        self._watchdog.clear()
        if self._hear and question:
            self._hear(question, answer)
        if not self._question and self._worker:
            self._send()  # The worker can now free its search.
