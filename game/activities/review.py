"""Review: a game's lessons and its ending, on a copy that can be stepped through."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from engine import Actor, Game, Help, Line
from engine.scoring import time_charge
from game.coach import arrows
from game.play import copies, moves, your_games
from game.play.keys import REDO_KEYS, UNDO_KEYS
from game.state import Activity, Phase, Shown, State, Step
from game.state.activity import Arrow
from game.state.commands import Action, Commands
from solver.coach.advice import Lesson, Loss
from solver.coach.jobs import Job
from solver.coach.knowledge import Knowledge
from solver.coach.lessons import Study
from solver.coach.report import Report, Stop, plan_at

_PLAY_MS, _TAP_MS = 1500, 350


@dataclass(frozen=True)
class Review(Activity):
    name, opens_the_gate = "review", True

    report: Report  # Of the game as it was left.
    made: int  # The moves of it that are on show. `game` may go on from there with a plan.
    is_opening: bool = True  # It is still to go to its first stop.
    playing: Line = ()  # What is being played through, from there.
    plays_plan: bool = False  # That is the plan. Otherwise it shows why the move was a mistake.
    is_explained: bool = False

    @property
    def whole(self) -> Game:
        return self.report.game

    @property
    def study(self) -> Study:
        return self.report.study

    def followed(self, known: Knowledge) -> "Review":
        review = replace(self, report=(report := Report.of(self.whole, known)))
        return review.at(report.stops[0].made) if self.is_opening and report.stops else review

    def next_job(self, known: Knowledge) -> Job[object] | None:
        return self.report.next_job(known)

    def shown(self) -> Shown:
        stop, rest, lesson = self.stop, self.rest_to_play, self.lesson
        parts = {
            "lesson" if lesson else "no-lesson": True,
            "explained" if self.is_explained else "unexplained": lesson,
            "loss": isinstance(stop, Loss),
            "no-stop": not stop,
        }
        wait_ms = _PLAY_MS if rest and rest[0].card else _TAP_MS
        is_at_a_loss = isinstance(stop, Loss) and not self.plays_plan
        return Shown(
            frozenset(filter(parts.get, parts)),
            hinted=rest[0] if rest and self.plays_plan else None,
            arrows=self._arrows(stop) if stop and not self.plays_plan else (),
            revealed=self.study.unlucky_card if is_at_a_loss else None,
            idea=lesson.diagnosis.idea if lesson and self.is_explained else None,
            timed=(ReviewCommand.PLAN_NEXT, wait_ms) if rest else None,
        )

    def _arrows(self, stop: Stop) -> tuple[Arrow, ...]:
        if self.game.cursor == self.made:
            return arrows.at_the_choice(stop)
        return () if self.rest_to_play else arrows.after_the_move(stop)

    def at(self, moves: int) -> "Review":
        clock_ms = 1000 * self.whole.entries[moves - 1].seconds if moves else 0
        charged = min(self.whole.time_charged, time_charge(0, clock_ms))
        game = replace(self.whole, cursor=moves, clock_ms=clock_ms, time_charged=charged)
        return Review(game, self.way_back, self.report, moves, is_opening=False)

    @property
    def lesson(self) -> Lesson | None:
        lessons = self.study.all_lessons or self.study.lessons
        return next((lesson for lesson in lessons if lesson.made == self.made), None)

    @property
    def stop(self) -> Stop | None:
        loss = self.study.loss
        return self.lesson or (loss if loss and loss.made == self.made else None)

    @property
    def next_stop(self) -> Stop | None:
        """The stop after the one on show. After the last comes the first."""
        stops, stop = self.report.stops, self.stop
        later = stops[stops.index(stop) + 1 :] if stop in stops else ()
        return next((each for each in later + stops if each != stop), None)

    @property
    def plan(self) -> Line:
        return plan_at(stop) if (stop := self.stop) else ()

    @property
    def rest_to_play(self) -> Line:
        return self.playing[self.game.cursor - self.made :]


def has_lesson(state: State) -> bool:
    return Review.is_on(state) and bool(Review.of(state).lesson)


def _begin(state: State, game: Game) -> Step:
    if not game.entries:
        return Step(state)
    game = game.helped_by(Help.REVIEW)
    review = Review(game, copies.way_back(state), Report(game), game.cursor)
    return Step(copies.begin(copies.note_help(state, game, Help.REVIEW), review))


def _can_review(state: State) -> bool:
    return state.is_of_a_game and bool(state.game.entries) and state.phase is not Phase.PAUSED


def _begin_on_table(state: State) -> Step:
    return Step(state) if Review.is_on(state) else _begin(state, state.cleared().game)


def _seek(state: State, wanted: int) -> Step:
    review = Review.of(state)
    made = min(max(wanted, 0), len(review.whole.entries))
    events = moves.events_of_move(review.whole, made - 1) if made not in (0, review.made) else ()
    return Step(replace(state.cleared(), activity=review.at(made)), *events)


def _step(state: State, by: int) -> Step:
    return _seek(state, Review.of(state).made + by)


def _go_to_next_stop(state: State) -> Step:
    review = Review.of(state)
    assert review.next_stop
    return Step(replace(state.cleared(), activity=review.at(review.next_stop.made)))


def _begin_plan(state: State) -> Step:
    review = Review.of(state)
    review = replace(review.at(review.made), playing=review.plan, is_explained=True)
    return Step(replace(state, activity=replace(review, plays_plan=True)))


def _explain(state: State) -> Step:
    """Plays the mistake, and then the better plan up to the step that now fails."""
    review = Review.of(state)
    assert review.lesson
    review = replace(review.at(review.made), playing=arrows.showing_why(review.lesson))
    return Step(replace(state, activity=replace(review, is_explained=True)))


def _play_on_in_plan(state: State) -> Step:
    return moves.advance(state, state.game.play(Review.of(state).rest_to_play[:1], Actor.SOLVER))


def _play_from_here(state: State) -> Step:
    """Plays on from the table that is on show, which a plan may have led to."""
    review = Review.of(state)
    has_left_the_game = review.game.cursor > review.made
    return copies.play_on(
        state, review.game if has_left_the_game else review.whole, review.game.cursor
    )


def _having(name: str) -> Callable[[State], bool]:
    return lambda state: Review.is_on(state) and bool(getattr(Review.of(state), name))


class ReviewCommand(Commands):
    REVIEW = Action(_begin_on_table, _can_review)
    REVIEW_GAME = Action(your_games.by_id(_begin))
    REVIEW_PREVIOUS = Action(your_games.on_previous(_begin), your_games.has_previous)
    REVIEW_SEEK = Action(_seek, Review.is_on)
    REVIEW_BACK = Action(partial(_step, by=-1), Review.is_on, UNDO_KEYS)
    REVIEW_ON = Action(partial(_step, by=1), Review.is_on, REDO_KEYS)
    NEXT_STOP = Action(_go_to_next_stop, _having("next_stop"))
    WHY = Action(_explain, has_lesson)
    BETTER_PLAN = Action(_begin_plan, _having("plan"))
    PLAN_NEXT = Action(_play_on_in_plan, _having("rest_to_play"))
    PLAY_FROM_HERE = Action(_play_from_here, lambda s: Review.is_on(s) and not s.game.position.won)
