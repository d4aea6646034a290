"""The page's end of the solver's worker. The page never waits for it.

While the worker is missing or silent, the page does the player's jobs itself, a slice at a time.
"""

from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException

from app.dom.browser import DomEvent, Element, Timer, callback, is_object, plain
from game.session import Hear
from solver.coach.jobs import Job
from solver.coach.runner import Runner, packed, unpacked

# A killed worker sends no event, so silence is the only sign. A live one speaks twice a second.
_SILENCE_MS = 3_000
_MOST_FAILED_STARTS = 3


class SolverClient:
    def __init__(self) -> None:
        self.on_no_weights: Callable[[], None] = lambda: None  # When the player waits in vain.
        self._weights: Element = None
        self._on_weights = callback(self._got_weights)
        self._on_no_weights = callback(self._lacks_weights)
        self._next_fetch = Timer(self._fetch_weights)
        self._job: Job[object] | None = None
        self._is_awaited = False
        self._hear: Hear = lambda job, answer: None
        self._serial = 0  # Names the job in hand, so that stale answers are dropped.
        self._worker: Element = None
        self._starts_left = 0
        self._has_spoken = False
        self._is_overdue = False
        self._watchdog = Timer(self._fell_silent)
        self._on_message, self._on_error = callback(self._heard), callback(self._failed)
        self._stand_in = Runner()
        self._next_slice = Timer(self._work_in_page)

    def allow_worker(self) -> None:
        """Starting a second interpreter competes with the first, so it waits for this call."""
        js.klondike.prepareWorker().then(callback(self._prepared), js.Boolean)
        self._fetch_weights()

    def work_on(self, job: Job[object] | None, hear: Hear, *, is_awaited: bool) -> None:
        was_awaited, self._is_awaited, self._hear = self._is_awaited, is_awaited, hear
        if job != self._job:
            self._job = job
            self._send()
        elif is_awaited and not was_awaited:
            self._watch()

    @property
    def _ready_job(self) -> Job[object] | None:
        job = self._job
        return job if job and (is_object(self._weights) or not job.needs_weights) else None

    def _fetch_weights(self) -> None:
        js.klondike.laterFile("weights").then(self._on_weights, self._on_no_weights)

    def _got_weights(self, weights: Element) -> None:
        self._weights = weights
        self._stand_in.supply(weights)
        self._give_weights()
        if self._job and self._job.needs_weights:
            self._send()

    def _lacks_weights(self, _: object) -> None:
        self._next_fetch.set(_SILENCE_MS)
        if self._job and self._is_awaited and not self._ready_job:
            self.on_no_weights()

    def _give_weights(self) -> None:
        if self._worker and is_object(self._weights):
            self._worker.postMessage(plain({"weights": self._weights}))

    def _prepared(self, _: object) -> None:
        self._starts_left = _MOST_FAILED_STARTS
        self._send()

    def _send(self) -> None:
        self._serial += 1
        if not self._worker and self._starts_left:
            self._start_worker()
        if self._worker:
            job = packed(self._ready_job) if self._ready_job else ""
            self._worker.postMessage(plain({"serial": self._serial, "job": job}))
        self._watch()

    def _start_worker(self) -> None:
        self._starts_left -= 1
        self._has_spoken = False
        with suppress(JsException):  # A browser or a host's policy may forbid workers.
            self._worker = js.klondike.startWorker()
            self._worker.onmessage, self._worker.onerror = self._on_message, self._on_error
        self._give_weights()
        self._is_overdue = self._is_overdue or not self._worker

    def _watch(self) -> None:
        self._next_slice.clear()
        self._stand_in.take("")
        self._watchdog.clear()
        if self._ready_job:
            self._watchdog.set(0 if self._is_overdue else _SILENCE_MS)

    def _heard(self, event: DomEvent) -> None:
        self._has_spoken, self._is_overdue = True, False
        self._watch()
        if event.data.serial == self._serial and event.data.answer:
            self._starts_left = _MOST_FAILED_STARTS
            self._deliver(event.data.answer)

    def _failed(self, event: DomEvent) -> None:
        event.preventDefault()  # Or it would be reported again as an error of the page.
        self._drop_worker()
        self._fell_silent()

    def _fell_silent(self) -> None:
        if self._worker and self._has_spoken:  # One that has not may only be slow to start.
            self._drop_worker()
        self._is_overdue = True
        if self._ready_job and self._is_awaited:
            self._stand_in.take(packed(self._job))
            self._next_slice.set(0)

    def _drop_worker(self) -> None:
        """The next job starts another."""
        self._worker.onmessage = self._worker.onerror = None
        self._worker.terminate()
        self._worker = None

    def _work_in_page(self) -> None:
        if answer := self._stand_in.work():
            self._deliver(answer)
        else:
            self._next_slice.set(0)

    def _deliver(self, answer: str) -> None:
        job, self._job = self._job, None
        if job:
            self._hear(job, unpacked(answer))
        if not self._job:
            self._send()  # The search can now be freed.
