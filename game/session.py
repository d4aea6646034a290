"""The one way round: a command gives a new state and events, which are saved and then shown."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any, Protocol

from engine import Cause, Deal, Game, Kind, ReadError, Rules
from engine.progress import has_gone_round_twice
from game.activities import last_puzzle
from game.coach.coach import Coach
from game.commands import Command
from game.deals import opening
from game.deals.dealer import Dealer
from game.play import clock, games, recording, tips
from game.state import Dialog, Host, Own, State, Step
from game.state.commands import Commands
from game.state.events import DealWanted, Happened, Imported, Opened
from game.state.notices import Unreadable
from game.storage import line_cache
from game.storage.export import write_export
from game.storage.journal import Storage
from game.storage.set_aside import restore_set_aside, texts_set_aside
from game.storage.store import Store
from solver.coach.jobs import Job

_NO_GAME = Game(Deal.named("1", Rules(1), Kind.SHARED))  # Stands in until one is loaded or dealt.

Hear = Callable[[Job[object], Any], None]


class Solver(Protocol):
    def work_on(self, job: Job[object] | None, hear: Hear, *, is_awaited: bool) -> None:
        """Starts a job, in place of any earlier one."""


class Session:
    def __init__(
        self,
        storage: Storage,
        dealer: Dealer,
        solver: Solver,
        now_ms: Callable[[], int],  # For the game's clock: it never jumps.
        date_ms: Callable[[], int],  # Since 1970.
        today: Callable[[], date],
        show: Callable[[Step], None],
        host: Host = Host.BROWSER,
    ) -> None:
        self.state = State(Own(_NO_GAME), host=host)
        self.coach = Coach()
        self._storage, self._store = storage, Store(storage)
        self._dealer, self._solver = dealer, solver
        self._now_ms, self._date_ms, self._today = now_ms, date_ms, today
        self._show = show
        self._ticked_at = 0
        self._visible = True
        self._rounds: deque[tuple[Callable[[State], Step], bool]] = deque()

    def start(self, fragment: str) -> None:
        """Resume, or deal a first game, and then follow the link if there is one."""
        self.state = self._store.load(self.state)
        self.coach.trust(self.state.own.game)
        self._ticked_at = self._now_ms()
        self._go_round(lambda state: self._first_step(state, fragment))

    def do(self, command: Commands, *arguments: object) -> None:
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
        self._take_in_other_tabs_and_time()
        self._visible = visible
        # A finish is cut short without its events, since nobody is there to see or hear them.
        self._go_round(lambda state: Step(Command.FINISH_SKIP.run(state).state))
        if visible:
            self._go_round(self._greet_a_new_day, save=False)

    def export(self) -> str:
        return write_export(self.state, texts_set_aside(self._storage))

    def keep_line(self) -> None:
        line_cache.keep_line(self._storage, self.coach.known, self.state.own.game)

    def recall_line(self) -> None:
        line_cache.recall_line(self._storage, self.coach.known)
        self.catch_up()

    def _go_round(self, action: Callable[[State], Step], *, save: bool = True) -> None:
        """A command that is given while a step is being shown waits for its turn."""
        self._rounds.append((action, save))
        if len(self._rounds) == 1:
            while self._rounds:
                self._one_round(*self._rounds[0])
                self._rounds.popleft()

    def _one_round(self, action: Callable[[State], Step], save: bool) -> None:
        has_news = self._take_in_other_tabs_and_time()
        step = self._deal_if_wanted(action(self.state)).then(opening.recognise_daily)
        step = tips.watch(self.coach.attend(step))
        step = recording.record(step, self.state.own.game)
        if (activity := self.state.activity) and activity.name != step.state.activity_name:
            step = Step(activity.left(step.state), *step.events)
        game, before = step.state.own.game, self.state.own.game
        if save or (game.deal, game.lost_at) != (before.deal, before.lost_at):
            step = self._saved(step)
        last_puzzle.keep_puzzle(self._storage, self.state, step.state)
        is_old = not (save or has_news or step.events) and step.state == self.state
        self.state = step.state
        if not is_old:  # Most of the solver's answers change nothing on the page.
            self._show(step)
        self._direct_solver()

    def _saved(self, step: Step) -> Step:
        state = self._store.save(step.state)
        if state.offer and Opened(Dialog.CONFIRM_IMPORT) in step.events:
            fits = self._store.has_room(state.offer.after.size - state.offer.before.size)
            state = replace(state, offer=state.offer._replace(fits=fits))
        for imported in (event for event in step.events if isinstance(event, Imported)):
            if not state.saving:
                refusal = Unreadable("import", ReadError(Cause.NO_ROOM()))
                return Step(replace(self.state, dialogs=(), offer=None, notice=refusal))
            restore_set_aside(imported.set_aside, self._storage)
        return Step(state, *step.events)

    def _take_in_other_tabs_and_time(self) -> bool:
        """Takes over what another tab has saved, and says if more than the clock has changed."""
        before, game = self.state, self.state.own.game
        state = self._store.catch_up(self.state)
        state = state.activity.caught_up(state) if state.activity else state
        self.state = replace(state, today=self._today(), date_ms=self._date_ms())
        if self.state.own.game is not game:  # The other tab has counted the time until now.
            self._ticked_at = self._now_ms()
        self.tick()
        return state is not before or self.state.today != before.today

    def _deal_if_wanted(self, step: Step) -> Step:
        for event in step.events:
            if isinstance(event, DealWanted):
                return step.then(games.begin, self._deal(step.state), event.news)
        return step

    def _deal(self, state: State) -> Game:
        self.coach.start_afresh()
        return Game(self._dealer.deal(state.settings, state.history))

    def _greet_a_new_day(self, state: State) -> Step:
        """Opens today's deal on the first visit of a day, unless it is the first visit of all."""
        last_day, today = self._storage.get("day"), state.today.isoformat()
        if state.activity or state.dialogs:
            return Step(state)
        is_noted = last_day != today and self._storage.set("day", today)
        return opening.open_on_today(state) if is_noted and last_day else Step(state)

    def _first_step(self, loaded: State, fragment: str) -> Step:
        step = self._greet_a_new_day(loaded)
        if fragment.removeprefix("#"):  # The day is noted all the same.
            step = Command.OPEN_LINK.run(loaded, fragment)
            self._storage.remove(last_puzzle.KEY)
        else:
            step = step.then(Command.REOPEN.run)
            if not step.state.activity:
                step = step.then(last_puzzle.recall_puzzle, self._storage.get(last_puzzle.KEY))
        state, events = step.state, step.events
        if state.own.game is _NO_GAME:
            state = state.with_own_game(self._deal(state))
            events = events if state.activity else (*events, Happened.DEALT)
        if loaded.own.game is _NO_GAME:  # It is no game to go back to.
            state = replace(state, log=loaded.log)
        is_nudged = state.own.game is loaded.own.game and has_gone_round_twice(state.own.game)
        notice = loaded.notice or state.notice or tips.first_notice(state)
        return Step(replace(state, notice=notice, is_nudged=is_nudged), *events)

    def _direct_solver(self) -> None:
        """Nothing is done while the page is hidden."""
        job = awaited = self.coach.awaited_job(self.state) if self._visible else None
        if self._visible and not job:
            job = self.coach.background_job(self.state)
        self._solver.work_on(job, self._hear, is_awaited=awaited is not None)

    def _hear(self, job: Job[object], answer: Any) -> None:
        """Takes in an answer of the solver, and saves only if that could have changed a save."""
        self.coach.known.learn(job, answer)
        log = self.state.log
        self._go_round(Step, save=bool(self.state.cues.request))
        if self.state.log is not log:
            self._go_round(Step)
