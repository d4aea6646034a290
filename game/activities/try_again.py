"""Try again, at a lesson of a review. The fair player judges it, as it judged the game."""

from dataclasses import dataclass, replace
from typing import Self

from engine import Card
from game.activities.attempt import Attempt, Stage, has_moved
from game.activities.review import Review, has_lesson
from game.play import copies, moves
from game.state import Shown, State, Step, WayBack
from game.state.commands import Action, Commands
from solver.coach.advice import Lesson
from solver.coach.analysis import count_of, judgements_of, next_to_judge
from solver.coach.jobs import PROBE_SECONDS, Job
from solver.coach.knowledge import Knowledge
from solver.fair.judge import Mistake


@dataclass(frozen=True, kw_only=True)
class Judged(Attempt):
    """An attempt that ends at its first mistake, or at its goal."""

    mistake: tuple[int, Mistake] | None = None  # With the moves made before it.

    @property
    def is_to_turn_a_card(self) -> bool:
        """Whether that is the goal. With none face down, it is a game that finishes itself."""
        return self.game.position_at(self.start).face_down > 0

    @property
    def unseen_stock(self) -> frozenset[Card]:
        """With no limit on passes, the lesson has shown all of the stock."""
        game = self.game
        return game.as_it_was(game.cursor).unseen_stock if game.position.passes else frozenset()

    def followed(self, known: Knowledge) -> Self:
        game, position = self.game, self.game.position
        judgements = judgements_of(game, known)[self.start : game.cursor]
        for made, judged in enumerate(judgements, self.start):
            if judged and judged.mistake and not judged.mistake.is_a_miss:
                return replace(self, stage=Stage.MISSED, mistake=(made, judged.mistake))
        if position.passes:  # Its goal is any new card.
            has_drawn = self.unseen_stock != game.as_it_was(self.start).unseen_stock
            is_at_goal = self.has_turned_a_card or has_drawn
        elif self.is_to_turn_a_card:
            is_at_goal = self.has_turned_a_card
        else:
            is_at_goal = bool(judgements and (position.won or moves.finish_from(position)))
        is_judged = all(judged and not judged.doubt for judged in judgements)
        reached = Stage.SOLVED if is_judged else Stage.JUDGING
        return replace(self, stage=reached if is_at_goal else Stage.TRYING, mistake=None)

    def next_job(self, known: Knowledge) -> Job[object] | None:
        game, judgements = self.game, judgements_of(self.game, known)
        for made, judged in enumerate(judgements[self.start : game.cursor], self.start):
            if not judged:
                return next_to_judge(game, judgements, made)
            if judged.doubt:
                return count_of(game, made, judged.doubt)
        return None

    def shown(self) -> Shown:
        return super().shown()._replace(unseen=self.unseen_stock)


@dataclass(frozen=True, kw_only=True)
class TryAgain(Judged):
    wins: bool | None = None  # Whether the game can be won from here, if that is known.

    @property
    def review(self) -> Review:
        assert isinstance(self.way_back.activity, Review)
        return self.way_back.activity

    @property
    def next_lesson(self) -> Lesson | None:
        lessons, lesson = self.review.study.lessons, self.review.lesson
        return next(iter(lessons[lessons.index(lesson) + 1 :]), None) if lesson in lessons else None

    def followed(self, known: Knowledge) -> Self:
        attempt, position = super().followed(known), self.game.position
        is_to_win = not self.game.deal.rules.pays_by_the_card
        is_open = (
            is_to_win and attempt.stage is Stage.SOLVED and known.to_solve(position, PROBE_SECONDS)
        )
        return replace(
            attempt,
            way_back=WayBack(activity=self.review.followed(known)),
            stage=Stage.JUDGING if is_open else attempt.stage,
            wins=known.wins(position) if is_to_win else None,
        )

    def next_job(self, known: Knowledge) -> Job[object] | None:
        if job := super().next_job(known):
            return job
        if self.stage is Stage.JUDGING:
            return known.to_solve(self.game.position, PROBE_SECONDS, near=self.game)
        return self.review.study.job

    def shown(self) -> Shown:
        shown, lesson = super().shown(), self.review.lesson
        parts = {"next-lesson" if self.is_over and self.next_lesson else ""}
        if self.stage is Stage.SOLVED and self.wins is not False:
            parts.add("can-play-on")
        return shown._replace(parts=shown.parts | parts, idea=lesson and lesson.diagnosis.idea)


def _begin(state: State) -> Step:
    if Attempt.is_on(state):
        return Step(replace(state.cleared(), activity=Attempt.of(state).again()))
    review = Review.of(state).at(Review.of(state).made)
    copy = review.whole.go_to(review.made)
    return Step(copies.begin(state, TryAgain(copy, WayBack(activity=review), start=copy.cursor)))


def _go_to_next_lesson(state: State) -> Step:
    attempt = TryAgain.of(state)
    assert attempt.next_lesson
    return Step(replace(state.cleared(), activity=attempt.review.at(attempt.next_lesson.made)))


class TryAgainCommand(Commands):
    TRY_AGAIN = Action(_begin, lambda s: has_lesson(s) or has_moved(s))
    NEXT_LESSON = Action(
        _go_to_next_lesson, lambda s: TryAgain.is_on(s) and bool(TryAgain.of(s).next_lesson)
    )
    PLAY_FROM_ATTEMPT = Action(
        lambda s: copies.play_on(s, s.game, s.game.cursor),
        lambda s: TryAgain.is_on(s) and not s.game.won,
    )
