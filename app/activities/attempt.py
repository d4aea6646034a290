"""Try again: the player looks for the better plan on a copy, and is told how it went."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import partial
from typing import Self

from app.activities.review import Review, has_better_plan
from app.coach import hints
from app.coach.analysis import judgements_of, next_to_judge
from app.play import copies, moves
from app.play.keys import HINT_KEYS, UNDO_KEYS
from app.solving.jobs import Job
from app.solving.knowledge import Knowledge
from app.state import State, Step
from app.state.activity import Activity, Shown
from app.state.commands import Action, Commands
from solver.fair.judge import Mark


class Stage(StrEnum):
    TRYING = auto()
    JUDGING = auto()  # The goal is reached, and the way to it is still to be judged.
    SOLVED = auto()
    MISSED = auto()


@dataclass(frozen=True)
class Attempt(Activity):
    name = "attempt"

    start: int  # The moves made before it.
    stage: Stage = Stage.TRYING

    @property
    def takes_moves(self) -> bool:
        return self.stage is Stage.TRYING

    @property
    def is_to_turn_a_card(self) -> bool:
        """With none face down, the goal is a game that can finish by itself."""
        return self.game.position_at(self.start).face_down > 0

    def followed(self, known: Knowledge) -> Self:
        """It ends at its first mistake, or at its goal."""
        game, position = self.game, self.game.position
        judgements = judgements_of(game, known)[self.start : game.cursor]
        if any(judged and judged.mark is Mark.MISTAKE for judged in judgements):
            return replace(self, stage=Stage.MISSED)
        if self.is_to_turn_a_card:
            is_at_goal = position.face_down < game.position_at(self.start).face_down
        else:
            is_at_goal = bool(judgements and (position.won or moves.finish_from(position)))
        at_goal = Stage.SOLVED if all(judgements) else Stage.JUDGING
        return replace(self, stage=at_goal if is_at_goal else Stage.TRYING)

    def next_job(self, known: Knowledge) -> Job[object] | None:
        judgements = judgements_of(self.game, known)
        waiting = (made for made in range(self.start, self.game.cursor) if not judgements[made])
        return next((next_to_judge(self.game, judgements, made) for made in waiting), None)

    def shown(self) -> Shown:
        return Shown(frozenset({self.stage}))


def _begin(state: State) -> Step:
    review = Attempt.of(state).way_back.activity if Attempt.is_on(state) else state.activity
    assert isinstance(review, Review)
    copy = review.whole.go_to(review.game.cursor)
    way_back = copies.way_back(state)._replace(activity=review)
    return Step(copies.begin(state, Attempt(copy, way_back, copy.cursor)))


def _has_moved(state: State) -> bool:
    return Attempt.is_on(state) and state.game.cursor > Attempt.of(state).start


class AttemptCommand(Commands):
    TRY_AGAIN = Action(_begin, lambda s: has_better_plan(s) or _has_moved(s))
    # It is judged by what is in sight, so its hints must be too.
    ATTEMPT_HINT = Action(
        partial(hints.ask, peeks=False), lambda s: Attempt.is_on(s) and s.takes_moves, HINT_KEYS
    )
    ATTEMPT_UNDO = Action(moves.undo, _has_moved, UNDO_KEYS)
    PLAY_FROM_ATTEMPT = Action(
        lambda s: copies.play_on(s, s.game, s.game.cursor),
        lambda s: Attempt.is_on(s) and not s.game.won,
    )
