"""What all attempts share: the player looks for something on a copy, and is told how it went.

They are Try again and each kind of puzzle.
"""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple, Self

from engine import Card, Help
from engine.stock import taps_to_cards
from game.coach import hints
from game.history.log import Log
from game.history.tries import SOLVED, Try, TryResult
from game.play import copies, moves
from game.play.keys import HINT_KEYS, UNDO_KEYS
from game.state import Activity, Shown, State, Step
from game.state.commands import Action, Commands
from game.state.cues import Request
from solver.fair.ideas import Idea


class Stage(StrEnum):
    TRYING = auto()
    JUDGING = auto()  # The goal is reached, and the way to it is still to be judged.
    SOLVED = auto()
    MISSED = auto()


class Series(StrEnum):
    """How the player came to a puzzle, and so which one follows it."""

    RATED = auto()
    DAILY = auto()
    RUN = auto()
    PRACTICE = auto()
    EXERCISE = auto()
    OWN = auto()


class Posed(NamedTuple):
    """What makes an attempt a puzzle."""

    name: str  # As `Try.puzzle`.
    idea: Idea
    series: Series
    occasion: str = ""  # As `Try.occasion`.
    rating: int = 0
    has_next: bool = True
    names_its_idea: bool = False
    logged: TryResult | None = None  # The last that this sitting has put in the log.

    @property
    def has_ended_a_run(self) -> bool:
        return self.series is Series.RUN and self.logged not in (None, TryResult.CLEAN)


@dataclass(frozen=True, kw_only=True)
class Attempt(Activity):
    name = "attempt"

    start: int = 0  # The moves made before it.
    stage: Stage = Stage.TRYING
    posed: Posed | None = None

    @property
    def takes_moves(self) -> bool:
        return self.stage is Stage.TRYING

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.SOLVED, Stage.MISSED)

    @property
    def has_turned_a_card(self) -> bool:
        return self.game.position.has_turned_since(self.game.position_at(self.start))

    def hint_request(self) -> Request:
        """Asks for a fair hint, since an attempt is judged by what is in sight."""
        return Request(hints.decide, peeks=False)

    def again(self) -> Self:
        return replace(self, game=self.game.go_to(self.start))

    def noted(self, state: State) -> State:
        """A puzzle logs its first hint or miss, and its solution."""
        if not (self.posed and (result := self._result(self.posed.logged))):
            return state
        when = state.log.time_of_a_try(self.posed.name, state.date_ms, self.posed.occasion)
        made = Try(when, self.posed.name, result, self.posed.rating, self.posed.occasion)
        after = copies.note_try(state, made)
        attempt = replace(self, posed=self.posed._replace(logged=result))
        return replace(after, activity=attempt.with_standing(state.log, after.log, made))

    def with_standing(self, before: Log, after: Log, made: Try) -> Self:
        """This attempt, with what a try has changed for the player."""
        return self

    def shown(self) -> Shown:
        posed, is_over = self.posed, self.is_over
        is_named = posed and (posed.names_its_idea or self.stage is Stage.SOLVED)
        is_at_stake = posed and posed.series is Series.RUN and not posed.logged
        parts = {
            self.stage: True,
            "next-puzzle": is_over and posed and posed.has_next,
            "can-hint": self.takes_moves and not is_at_stake,
            "can-give-up": self.takes_moves and is_at_stake,
            "can-undo": not (posed and self.stage is Stage.SOLVED),
        }
        return Shown(
            frozenset(filter(parts.get, parts)),
            outcome=self.stage if is_over else None,
            idea=posed.idea if posed and is_named else None,
        )

    def _result(self, logged: TryResult | None) -> TryResult | None:
        is_hinted = Help.HINT in self.game.help
        if self.stage is Stage.SOLVED and logged not in SOLVED:
            return TryResult.SOLVED if logged or is_hinted else TryResult.CLEAN
        if self.stage is Stage.MISSED and not logged:
            return TryResult.MISSED
        return TryResult.HINTED if is_hinted and not logged else None


def has_moved(state: State) -> bool:
    return Attempt.is_on(state) and state.game.cursor > Attempt.of(state).start


def _can_undo(state: State) -> bool:
    return has_moved(state) and "can-undo" in state.shown_by_activity.parts


def _is_trying(state: State) -> bool:
    return Attempt.is_on(state) and state.takes_moves


def _hint(state: State) -> Step:
    """A puzzle's first hint only names its idea."""
    attempt = Attempt.of(state)
    if attempt.posed and not attempt.posed.names_its_idea:
        posed = attempt.posed._replace(names_its_idea=True)
        return Step(Attempt.changed(state.helped_by(Help.HINT), posed=posed))
    return hints.ask(state, attempt.hint_request())


def _draw_to(state: State, name: str) -> Step:
    return moves.tap_stock(state, taps_to_cards(state.game.position).get(Card.parse(name), 0))


class AttemptCommand(Commands):
    ATTEMPT_HINT = Action(_hint, lambda s: "can-hint" in s.shown_by_activity.parts, HINT_KEYS)
    GIVE_UP = Action(_hint, lambda s: "can-give-up" in s.shown_by_activity.parts)
    ATTEMPT_UNDO = Action(moves.undo, _can_undo, UNDO_KEYS)
    DRAW_TO = Action(_draw_to, _is_trying)
