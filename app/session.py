"""The one way round: a command gives a new state and events, which are saved and then shown."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Protocol

from app.coach.coach import Coach
from app.coach.jobs import Answer, Job, Task
from app.commands import Command
from app.deals import daily
from app.play import clock, games, keeping, tips
from app.state import State, Step
from app.state.events import DealWanted, Happened
from app.state.notices import BadImport
from app.state.settings import Difficulty
from app.storage.journal import Storage
from app.storage.store import Store
from engine.causes import Cause
from engine.deals import Deal, Kind
from engine.errors import ReadError
from engine.game import Game
from engine.rules import Rules

_NO_GAME = Game(Deal.named("1", Rules(1), Kind.SHARED))  # Stands in until one is loaded or dealt.


class Solver(Protocol):
    def work_on(self, job: Job | None, hear: Callable[[Job, Answer], None]) -> None:
        """In place of any earlier job."""


class Session:
    def __init__(
        self,
        storage: Storage,
        coach: Coach,
        solver: Solver,
        now_ms: Callable[[], int],  # For the game's clock: it never jumps.
        date_ms: Callable[[], int],  # Since 1970.
        today: Callable[[], date],
        show: Callable[[Step], None],
    ) -> None:
        self.state = State(_NO_GAME)
        self._store = Store(storage)
        self._coach = coach
        self._solver = solver
        self._now_ms, self._date_ms, self._today = now_ms, date_ms, today
        self._show = show
        self._ticked_at = 0
        self._visible = True
        self._rounds: deque[tuple[Callable[[State], Step], bool]] = deque()

    def start(self, fragment: str) -> None:
        """Resume, or deal a first game, and then follow the link if there is one."""
        self.state = self._store.load(self.state)
        self._ticked_at = self._now_ms()
        self._go_round(lambda state: self._first_step(state, fragment))

    def do(self, command: Command, *arguments: object) -> None:
        self._go_round(lambda state: command.run(state, *arguments))

    def catch_up(self) -> None:
        """Show what another tab has saved. Saving in reply would make it do the same, for ever."""
        self._go_round(Step, save=False)

    def tick(self) -> None:
        """Bring the clock up to date. It is saved with the next command, or on leaving the page."""
        now = self._now_ms()
        elapsed, self._ticked_at = now - self._ticked_at, now
        if self._visible:
            self.state = clock.tick(self.state, elapsed)

    def set_visible(self, visible: bool) -> None:
        self._take_over()
        self._visible = visible
        # A finish is cut short without its events, since nobody is there to see or hear them.
        self._go_round(lambda state: Step(Command.FINISH_SKIP.run(state).state))

    def _go_round(self, action: Callable[[State], Step], *, save: bool = True) -> None:
        """A command that is given while a step is being shown waits for its turn."""
        self._rounds.append((action, save))
        if len(self._rounds) == 1:
            while self._rounds:
                self._one_round(*self._rounds[0])
                self._rounds.popleft()

    def _one_round(self, action: Callable[[State], Step], save: bool) -> None:
        self._take_over()
        step = self._coach.advise(self._deal_if_wanted(action(self.state)).then(daily.recognise))
        step = keeping.keep(tips.watch(step), self._date_ms())
        step = self._saved(step) if save else step
        self.state = step.state
        self._show(step)
        self._direct_solver()

    def _saved(self, step: Step) -> Step:
        state = self._store.save(step.state)
        if Happened.IMPORTED in step.events and not state.saving:
            return Step(
                replace(self.state, dialogs=(), notice=BadImport(ReadError(Cause.NO_ROOM())))
            )
        return Step(state, *step.events)

    def _take_over(self) -> None:
        """Whatever another tab has saved, and the time that has passed."""
        game = self.state.game
        self.state = replace(self._store.catch_up(self.state), today=self._today())
        if self.state.game is not game:  # The other tab has counted the time until now.
            self._ticked_at = self._now_ms()
        self.tick()

    def _deal_if_wanted(self, step: Step) -> Step:
        for event in step.events:
            if isinstance(event, DealWanted):
                return step.then(games.begin, self._deal(step.state), event.news)
        return step

    def _deal(self, state: State) -> Game:
        """A newcomer's first deal is an easy one."""
        settings = state.settings
        if settings.difficulty is Difficulty.ANY and not state.log.has_games:
            settings = replace(settings, difficulty=Difficulty.EASY)
        return self._coach.deal(settings)

    def _first_step(self, loaded: State, fragment: str) -> Step:
        step = games.open_link(loaded, fragment)
        state, events = step.state, step.events
        if state.game is _NO_GAME:
            state, events = replace(state, game=self._deal(state)), (Happened.DEALT,)
        if loaded.game is _NO_GAME:  # It is no game to go back to.
            state = replace(state, log=loaded.log)
        return Step(replace(state, notice=loaded.notice or state.notice), *events)

    def _direct_solver(self) -> None:
        job = self._coach.next_job(self.state) if self._visible else None
        self._solver.work_on(job, self._hear)

    def _hear(self, job: Job, answer: Answer) -> None:
        self._coach.hear(job, answer)
        if job.task is Task.GRADE:
            self._direct_solver()
        elif job.task is Task.JUDGE:
            self._go_round(self._coach.rate)
        else:  # To grant a request changes the game.
            self._go_round(Step, save=self.state.playing.request is not None)
