"""Review: a game's lessons and its ending, on a copy that can be stepped through."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from engine.game import Actor, Game, Help
from engine.moves import Line
from engine.scoring import time_charge
from game.play import copies, moves, your_games
from game.play.keys import REDO_KEYS, UNDO_KEYS
from game.state import Phase, State, Step
from game.state.activity import Activity, Shown
from game.state.commands import Action, Commands
from solver.coach.advice import Blame, Lesson, Loss
from solver.coach.analysis import next_to_judge
from solver.coach.cards_home import Possible, cards_possible
from solver.coach.jobs import Job
from solver.coach.knowledge import Knowledge
from solver.coach.lessons import Study, studied

_PLAY_MS, _TAP_MS = 1500, 350

Stop = Lesson | Loss


@dataclass(frozen=True)
class Review(Activity):
    name, opens_the_gate = "review", True

    whole: Game  # As it was left.
    made: int  # The moves of it that are on show. `game` may go on from there with a plan.
    study: Study = Study()  # noqa: RUF009
    possible: tuple[Possible | None, ...] = ()  # Where every card at home pays.
    is_opening: bool = True  # It is still to go to its first stop.
    is_at_loss: bool = False  # Of a lesson and a loss at one move, the loss is on show.
    plays_plan: bool = False
    solver_moves: int = 0  # In its own line from the deal.

    def followed(self, known: Knowledge) -> Self:
        pays = self.whole.deal.rules.pays_by_the_card
        review = replace(
            self,
            study=studied(self.whole, known),
            possible=tuple(cards_possible(self.whole, known)[0]) if pays else (),
            solver_moves=len(known.line(self.game.deal.start)),
        )
        return review.at_stop(review.stops[0]) if self.is_opening and review.stops else review

    def next_job(self, known: Knowledge) -> Job[object] | None:
        job = self.study.job or known.to_solve(self.game.deal.start)
        if self.possible:
            return job or cards_possible(self.whole, known)[1]
        return job or next_to_judge(self.whole, self.study.judgements)

    def shown(self) -> Shown:
        stop, rest = self.stop, self.rest_of_plan
        parts = {"lesson" if self.lesson else "no-lesson", "loss" if isinstance(stop, Loss) else ""}
        parts |= {"" if stop else "no-stop", "stops" if self.next_stop else ""}
        if self.plays_plan:
            timed = (
                (ReviewCommand.PLAN_NEXT, _PLAY_MS if rest[0].card else _TAP_MS) if rest else None
            )
            return Shown(frozenset(parts), rest[0] if rest else None, timed=timed)
        if isinstance(stop, Loss):
            losing = None if stop.blame is Blame.UNJUDGED else stop.move
            return Shown(frozenset(parts), losing=losing, revealed=self.study.unlucky_card)
        is_a_move = stop and not stop.mistake.is_a_miss
        losing = stop.played[0] if stop and is_a_move else None
        return Shown(frozenset(parts), losing=losing, idea=stop and stop.diagnosis.idea)

    def at(self, moves: int) -> Self:
        clock_ms = 1000 * self.whole.entries[moves - 1].seconds if moves else 0
        charged = min(self.whole.time_charged, time_charge(0, clock_ms))
        game = replace(self.whole, cursor=moves, clock_ms=clock_ms, time_charged=charged)
        return replace(
            self, game=game, made=moves, is_opening=False, is_at_loss=False, plays_plan=False
        )

    def at_stop(self, stop: Stop) -> Self:
        return replace(self.at(stop.made), is_at_loss=isinstance(stop, Loss))

    @property
    def stops(self) -> tuple[Stop, ...]:
        """What it takes the player through."""
        return (*self.study.lessons, self.study.loss) if self.study.loss else self.study.lessons

    @property
    def lesson(self) -> Lesson | None:
        lessons = () if self.is_at_loss else self.study.all_lessons or self.study.lessons
        return next((lesson for lesson in lessons if lesson.made == self.made), None)

    @property
    def stop(self) -> Stop | None:
        loss = self.study.loss
        return self.lesson or (loss if loss and loss.made == self.made else None)

    @property
    def next_stop(self) -> Stop | None:
        """After the last comes the first."""
        stops, stop = self.stops, self.stop
        later = stops[stops.index(stop) + 1 :] if stop in stops else ()
        return next((each for each in later + stops if each != stop), None)

    @property
    def plan(self) -> Line:
        stop = self.stop
        return () if not stop else stop.winning if isinstance(stop, Loss) else stop.mistake.better

    @property
    def rest_of_plan(self) -> Line:
        return self.plan[self.game.cursor - self.made :] if self.plays_plan else ()


def has_lesson(state: State) -> bool:
    return Review.is_on(state) and bool(Review.of(state).lesson)


def _begin(state: State, game: Game) -> Step:
    if not game.entries:
        return Step(state)
    game = game.helped_by(Help.REVIEW)
    review = Review(game, copies.way_back(state), game, game.cursor)
    return Step(copies.begin(copies.note_help(state, game, Help.REVIEW), review))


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
    return Step(replace(state.cleared(), activity=review.at_stop(review.next_stop)))


def _begin_plan(state: State) -> Step:
    review = Review.of(state)
    assert review.stop
    return Step(replace(state, activity=replace(review.at_stop(review.stop), plays_plan=True)))


def _play_on_in_plan(state: State) -> Step:
    return moves.advance(state, state.game.play(Review.of(state).rest_of_plan[:1], Actor.SOLVER))


def _having(name: str) -> Callable[[State], bool]:
    return lambda state: Review.is_on(state) and bool(getattr(Review.of(state), name))


class ReviewCommand(Commands):
    REVIEW = Action(_begin_on_table, lambda s: bool(s.game.entries) and s.phase is not Phase.PAUSED)
    REVIEW_GAME = Action(your_games.by_id(_begin))
    REVIEW_PREVIOUS = Action(your_games.on_previous(_begin), your_games.has_previous)
    REVIEW_SEEK = Action(_seek, Review.is_on)
    REVIEW_BACK = Action(partial(_step, by=-1), Review.is_on, UNDO_KEYS)
    REVIEW_ON = Action(partial(_step, by=1), Review.is_on, REDO_KEYS)
    NEXT_STOP = Action(_go_to_next_stop, _having("next_stop"))
    BETTER_PLAN = Action(_begin_plan, _having("plan"))
    PLAN_NEXT = Action(_play_on_in_plan, _having("rest_of_plan"))
    PLAY_FROM_HERE = Action(
        lambda s: copies.play_on(s, Review.of(s).whole, Review.of(s).made),
        lambda s: Review.is_on(s) and not Review.of(s).whole.position_at(Review.of(s).made).won,
    )
