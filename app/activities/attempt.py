"""Try again: the player looks for the better plan on a copy, and is told how it went."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import partial
from typing import Self

from app.activities.review import Review, has_lesson
from app.coach import hints
from app.coach.analysis import judgements_of, next_to_judge
from app.play import copies, moves
from app.play.keys import HINT_KEYS, UNDO_KEYS
from app.solving.jobs import PROBE_SECONDS, Job
from app.solving.knowledge import Knowledge
from app.state import State, Step
from app.state.activity import Activity, Shown
from app.state.advice import Lesson
from app.state.commands import Action, Commands
from solver.fair.judge import Mistake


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
    mistake: tuple[int, Mistake] | None = None  # With the moves made before it.
    wins: bool | None = None  # Whether the game can be won from here, if that is known.

    @property
    def takes_moves(self) -> bool:
        return self.stage is Stage.TRYING

    @property
    def is_to_turn_a_card(self) -> bool:
        """With none face down, the goal is a game that can finish by itself."""
        return self.game.position_at(self.start).face_down > 0

    @property
    def review(self) -> Review:
        assert isinstance(self.way_back.activity, Review)
        return self.way_back.activity

    @property
    def next_lesson(self) -> Lesson | None:
        lessons, lesson = self.review.study.lessons, self.review.lesson
        return next(iter(lessons[lessons.index(lesson) + 1 :]), None) if lesson in lessons else None

    def followed(self, known: Knowledge) -> Self:
        """It ends at its first mistake, or at its goal."""
        game, position = self.game, self.game.position
        judgements = judgements_of(game, known)[self.start : game.cursor]
        attempt = replace(
            self, way_back=self.way_back._replace(activity=self.review.followed(known))
        )
        for made, judged in enumerate(judgements, self.start):
            if judged and judged.mistake and not judged.mistake.is_a_miss:
                return replace(attempt, stage=Stage.MISSED, mistake=(made, judged.mistake))
        if self.is_to_turn_a_card:
            is_at_goal = position.face_down < game.position_at(self.start).face_down
        else:
            is_at_goal = bool(judgements and (position.won or moves.finish_from(position)))
        is_judged = all(judgements) and not known.to_solve(position, PROBE_SECONDS)
        stage = Stage.TRYING if not is_at_goal else Stage.SOLVED if is_judged else Stage.JUDGING
        return replace(attempt, stage=stage, mistake=None, wins=known.wins(position))

    def next_job(self, known: Knowledge) -> Job[object] | None:
        game, judgements = self.game, judgements_of(self.game, known)
        for made in range(self.start, game.cursor):
            if not judgements[made]:
                return next_to_judge(game, judgements, made)
        if self.stage is Stage.JUDGING:
            return known.to_solve(game.position, PROBE_SECONDS, near=game)
        return self.review.study.job

    def shown(self) -> Shown:
        is_over = self.stage in (Stage.SOLVED, Stage.MISSED)
        parts = {self.stage, "next-lesson" if is_over and self.next_lesson else ""}
        if self.stage is Stage.SOLVED and self.wins is not False:
            parts.add("can-play-on")
        return Shown(frozenset(parts), outcome=self.stage if is_over else None)


def _begin(state: State) -> Step:
    review = Attempt.of(state).review if Attempt.is_on(state) else Review.of(state)
    review = review.at(review.made)
    copy = review.whole.go_to(review.made)
    way_back = copies.way_back(state)._replace(activity=review)
    return Step(copies.begin(state, Attempt(copy, way_back, copy.cursor)))


def _go_to_next_lesson(state: State) -> Step:
    attempt = Attempt.of(state)
    assert attempt.next_lesson
    return Step(replace(state.cleared(), activity=attempt.review.at_stop(attempt.next_lesson)))


def _has_moved(state: State) -> bool:
    return Attempt.is_on(state) and state.game.cursor > Attempt.of(state).start


class AttemptCommand(Commands):
    TRY_AGAIN = Action(_begin, lambda s: has_lesson(s) or _has_moved(s))
    NEXT_LESSON = Action(
        _go_to_next_lesson, lambda s: Attempt.is_on(s) and bool(Attempt.of(s).next_lesson)
    )
    # It is judged by what is in sight, so its hints must be too.
    ATTEMPT_HINT = Action(
        partial(hints.ask, peeks=False), lambda s: Attempt.is_on(s) and s.takes_moves, HINT_KEYS
    )
    ATTEMPT_UNDO = Action(moves.undo, _has_moved, UNDO_KEYS)
    PLAY_FROM_ATTEMPT = Action(
        lambda s: copies.play_on(s, s.game, s.game.cursor),
        lambda s: Attempt.is_on(s) and not s.game.won,
    )
