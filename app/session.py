"""The one way round: an intent gives a new state, which is saved and then shown."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from app.coach import hints as coaching
from app.coach.coach import Coach
from app.coach.jobs import Answer, Question
from app.play import moves as intents
from app.play.moves import Intent
from app.state import State
from app.state.settings import CHOICES
from app.storage.store import Storage, Store
from app.view.words import names as text
from engine.deals import Deal, Kind
from engine.errors import ReadError
from engine.formats.links import read_link
from engine.game import Game
from engine.moves import DRAW

_COMMANDS: dict[str, Intent] = {
    "draw": lambda state: intents.play(state, DRAW),
    "undo": lambda state: intents.undo(state) if state.review is None else coaching.step(state, -1),
    "redo": lambda state: intents.redo(state) if state.review is None else coaching.step(state, 1),
    "pause": intents.pause,
    "resume": intents.resume,
    "finish": intents.auto_complete,
    "restart": lambda state: intents.offer_way_back(intents.restart(state), text.RESTARTED),
    "previous": intents.back_to_previous,
    "reset-statistics": intents.reset_statistics,
    "dismiss": intents.dismiss,
    "escape": lambda state: intents.dismiss(intents.cleared(state)),
    "hint": partial(coaching.want, wish="hint"),
    "rewind": partial(coaching.want, wish="rewind"),
    "review": coaching.review,
    "review-previous": coaching.review_previous,
    "review-back": partial(coaching.step, moves=-1),
    "review-on": partial(coaching.step, moves=1),
    "review-mistake": coaching.seek_losing_move,
    "play-from-here": coaching.play_from_here,
    "demo": partial(coaching.want, wish="demo"),
    "demo-pause": partial(coaching.set_demo, demo="paused"),
    "demo-play": partial(coaching.set_demo, demo="playing"),
}


class Solver(Protocol):
    def ask(
        self, question: Question | None, hear: Callable[[Question, Answer | None], None]
    ) -> None:
        """Work on this in place of any earlier question. None answers for a broken solver."""


class Session:
    def __init__(
        self,
        storage: Storage,
        coach: Coach,
        solver: Solver,
        now_ms: Callable[[], int],
        show: Callable[[State], None],
    ) -> None:
        self._store = Store(storage)
        self._coach = coach
        self._solver = solver
        self._now_ms = now_ms
        self._show = show
        self._ticked_at = now_ms()
        self._visible = True
        self._commands: dict[str, Intent] = {
            **_COMMANDS,
            "new": self._new_game,
            "demo-next": lambda state: coaching.demo_step(state, coach.knowledge),
            "demo-step": lambda state: self._commands["demo-next"](
                coaching.set_demo(state, "paused")
            ),
        }
        self.state: State

    def start(self, fragment: str) -> None:
        """Resume, or deal a first game, and then follow the link if there is one."""
        blank = State(Game(Deal.named("1", 1, Kind.SHARED)))
        dealt: list[Game] = []

        def deal(state: State) -> State:
            dealt.append(self._coach.deal(state.settings))
            return replace(state, game=dealt[0])

        def follow(state: State) -> State:
            opened = _linked(state, fragment)
            if dealt and opened.previous is dealt[0]:  # The player has never seen that one.
                opened = replace(opened, previous=state.previous)
            return replace(opened, notice=state.notice or opened.notice)

        self.state = self._store.load(blank, deal)
        self._ticked_at = self._now_ms()
        self.apply(follow)

    def apply(self, intent: Intent) -> None:
        self._take_over()
        self.tick()
        state = intent(self.state)
        self._coach.follow(self.state, state)
        state = self._coach.advise(state)
        self.state = intents.report_saving(state, self._store.save(state))
        self._present()

    def command(self, name: str) -> None:
        self.apply(self._commands[name])

    def refresh(self) -> None:
        self.apply(lambda state: state)

    def catch_up(self) -> None:
        """Show what another tab has saved. Saving in reply would make it do the same, for ever."""
        self._take_over()
        self.state = self._coach.advise(self.state)
        self._present()

    def open_link(self, fragment: str) -> None:
        self.apply(lambda state: _linked(state, fragment))

    def open_game(self, game: Game) -> None:
        self.apply(lambda state: intents.open_game(state, game))

    def choose(self, name: str, written: str) -> None:
        """Change a setting. An untouched deal is dealt anew to suit it; any other game stays."""
        value = next(choice for choice in CHOICES[name] if str(choice) == written)

        def change(state: State) -> State:
            settings = replace(state.settings, **{name: value})  # type: ignore[arg-type]
            state = replace(state, settings=settings, selected=None)
            if name in ("draw", "deals", "difficulty") and not state.game.entries:
                return intents.begin(state, self._coach.deal(settings))
            return state

        self.apply(change)

    def tick(self) -> None:
        """Bring the clock up to date. It is saved with the next move, or on leaving the page."""
        now = self._now_ms()
        elapsed, self._ticked_at = now - self._ticked_at, now
        if self._visible:
            self.state = intents.tick(self.state, elapsed)

    def set_visible(self, visible: bool) -> None:
        self._take_over()
        self.tick()
        self._visible = visible
        self.apply(intents.show_rest_of_finish)

    def _take_over(self) -> None:
        stale = replace(self.state, refused=None) if self.state.refused else self.state
        self.state = intents.taken_over(stale, self._store.catch_up(stale))
        if self.state.game is not stale.game:  # The other tab has counted the time until now.
            self._ticked_at = self._now_ms()

    def _present(self) -> None:
        self._show(self.state)
        self._direct_solver()

    def _direct_solver(self) -> None:
        self._solver.ask(self._coach.question(self.state) if self._visible else None, self._hear)

    def _hear(self, question: Question, answer: Answer | None) -> None:
        self._coach.hear(question, answer)
        if question.graded:
            self._direct_solver()
        elif self.state.wanted:
            self.refresh()
        else:
            self.catch_up()

    def _new_game(self, state: State) -> State:
        state = intents.begin(state, self._coach.deal(state.settings))
        return intents.offer_way_back(state, text.NEW_GAME_BEGUN)


def _linked(state: State, fragment: str) -> State:
    if not fragment.removeprefix("#"):
        return state
    try:
        return intents.open_game(state, read_link(fragment))
    except ReadError as error:
        return intents.notify(state, text.bad_link(str(error)))
