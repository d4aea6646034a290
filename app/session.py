"""The one way round: an intent gives a new state, which is saved and then shown."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from app import intents, saves, text
from app.dealer import Dealer
from app.intents import Intent
from app.jobs import Question
from app.settings import CHOICES, Settings
from app.state import State
from app.store import Storage, Store
from engine.deals import Deal, Kind
from engine.errors import ReadError
from engine.game import Game
from engine.links import read_link
from engine.moves import DRAW, read_line, write_line
from engine.reading.json_forms import position_from_data, position_to_data
from solver.advice import Knowledge
from solver.solving import Solution, Verdict

HINT_SECONDS = 4.0
DEAL_SECONDS = 1.0


class Solver(Protocol):
    def ask(self, question: Question | None, answer: Callable[[Solution | None], None]) -> None:
        """Work on this in place of any earlier question. None answers for a broken solver."""


class Session:
    def __init__(
        self,
        storage: Storage,
        dealer: Dealer,
        solver: Solver,
        now_ms: Callable[[], int],
        show: Callable[[State], None],
    ) -> None:
        self._storage = storage
        self._store = Store(storage)
        self._dealer = dealer
        self._solver = solver
        self._now_ms = now_ms
        self._show = show
        self._knowledge = Knowledge()
        self._ticked_at = now_ms()
        self._visible = True
        self._solver_works = True
        self._commands: dict[str, Intent] = {
            "draw": lambda state: intents.play(state, DRAW),
            "undo": intents.undo,
            "redo": intents.redo,
            "hint": self._hint,
            "pause": intents.pause,
            "resume": intents.resume,
            "finish": intents.auto_complete,
            "new": self._new_game,
            "restart": lambda state: intents.offer_way_back(intents.restart(state), text.RESTARTED),
            "previous": intents.back_to_previous,
            "dismiss": intents.dismiss,
            "escape": intents.escape,
        }
        self.state: State

    def start(self, fragment: str) -> None:
        """Resume, or deal a first game, and then follow the link if there is one."""
        blank = State(Game(Deal.named("1", 1, Kind.SHARED)))
        dealt: list[Game] = []

        def deal(state: State) -> State:
            dealt.append(self._deal(state.settings))
            return replace(state, game=dealt[0])

        self.state = self._store.load(blank, deal)
        self._ticked_at = self._now_ms()

        def follow(state: State) -> State:
            opened = self._linked(state, fragment)
            if dealt and opened.previous is dealt[0]:  # The player has never seen that one.
                opened = replace(opened, previous=state.previous)
            return replace(opened, notice=state.notice or opened.notice)

        self.apply(follow)

    def apply(self, intent: Intent) -> None:
        self._take_over()
        self.tick()
        before = self.state
        state = intent(before)
        self._follow(before.game, state.game)
        self.state = intents.report_saving(state, self._store.save(state))
        self._show(self.state)
        self._direct_solver()

    def refresh(self) -> None:
        self.apply(lambda state: state)

    def catch_up(self) -> None:
        """Show what another tab has saved. Saving in reply would make it do the same, for ever."""
        self._take_over()
        self._show(self.state)
        self._direct_solver()

    def _take_over(self) -> None:
        stale = replace(self.state, refused=None)
        self.state = intents.taken_over(stale, self._store.catch_up(stale))
        if self.state.game is not stale.game:  # The other tab has counted the time until now.
            self._ticked_at = self._now_ms()

    def _follow(self, before: Game, after: Game) -> None:
        if after.deal is before.deal:
            for index in range(before.cursor, after.cursor):
                entry = after.entries[index]
                self._knowledge.follow(after.position_at(index), entry.move, entry.position)

    def command(self, name: str) -> None:
        self.apply(self._commands[name])

    def open_link(self, fragment: str) -> None:
        self.apply(lambda state: self._linked(state, fragment))

    def choose(self, name: str, written: str) -> None:
        """Change a setting. An untouched deal is dealt anew to suit it; any other game stays."""
        value = next(choice for choice in CHOICES[name] if str(choice) == written)

        def change(state: State) -> State:
            settings = replace(state.settings, **{name: value})  # type: ignore[arg-type]
            state = replace(state, settings=settings, selected=None)
            if name in ("draw", "deals") and not state.game.entries:
                return intents.begin(state, self._deal(settings))
            return state

        self.apply(change)

    def tick(self) -> None:
        """Bring the clock up to date. It is saved with the next move, or on leaving the page."""
        now = self._now_ms()
        elapsed, self._ticked_at = now - self._ticked_at, now
        if self._visible:
            self.state = intents.tick(self.state, elapsed)

    def set_visible(self, visible: bool) -> None:
        self.tick()
        self._visible = visible
        self.refresh()

    def _deal(self, settings: Settings) -> Game:
        self._knowledge = Knowledge()
        return Game(self._dealer.deal(settings, self._knowledge))

    def _new_game(self, state: State) -> State:
        state = intents.begin(state, self._deal(state.settings))
        return intents.offer_way_back(state, text.NEW_GAME_BEGUN)

    def _linked(self, state: State, fragment: str) -> State:
        if not fragment.removeprefix("#"):
            return state
        try:
            game = read_link(fragment)
        except ReadError as error:
            return intents.notify(state, text.bad_link(str(error)))
        state = intents.begin(state, game)
        if game.practice:
            return intents.offer_way_back(intents.notify(state, text.PRACTICE), text.PRACTICE)
        return intents.offer_way_back(state, text.LINK_OPENED)

    def _hint(self, state: State) -> State:
        state = intents.want_hint(state)
        position = state.game.position
        if state.hint_wanted and self._knowledge.verdict(position) is not Verdict.UNKNOWN:
            return intents.give_hint(state, self._knowledge)
        return state

    def _direct_solver(self) -> None:
        """A hint comes before laying in new deals, and a hidden page does neither."""
        settings = self.state.settings
        if self._visible and self.state.hint_wanted:
            game = self.state.game
            question = Question(game.position, HINT_SECONDS, self._knowledge.nearest_line(game))
            self._solver.ask(question, self._hint_found)
        elif self._visible and self._solver_works and (deal := self._dealer.candidate(settings)):
            self._solver.ask(Question(deal.start, DEAL_SECONDS), self._candidate_tried)
        else:
            self._solver.ask(None, self._hint_found)

    def _hint_found(self, solution: Solution | None) -> None:
        game = self.state.game
        self._solver_works = solution is not None
        if solution and solution.verdict is Verdict.WINNABLE:
            self._knowledge.learn_win(game.position, solution.moves)
        elif solution and solution.verdict is Verdict.UNWINNABLE:
            self._knowledge.learn_loss(game.position)
        self.apply(lambda state: intents.give_hint(state, self._knowledge))

    def _candidate_tried(self, solution: Solution | None) -> None:
        self._solver_works = solution is not None
        self._dealer.candidate_tried(solution.moves if solution else ())
        self._direct_solver()

    def keep_line(self) -> None:
        """So that hints keep to the same line after a reload."""
        game = self.state.game
        if line := self._knowledge.line(game.position):
            data = {**position_to_data(game.position), "moves": write_line(line)}
            self._storage.set("line", saves.encode(data))

    def recall_line(self) -> None:
        with suppress(ValueError, KeyError, TypeError, AttributeError):  # Only a cache.
            data = saves.decode(self._storage.get("line") or "")
            position = position_from_data(data)
            if not self._knowledge.line(position):
                self._knowledge.check_win(position, read_line(data["moves"]))
