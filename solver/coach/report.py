"""The review of a whole game: its lessons, where it was lost, and how it compares with the best."""

from collections.abc import Iterable
from typing import NamedTuple

from engine import Actor, Card, Deal, Game, Kind, Line, Move, Position, Rules, Scoring
from solver.coach.advice import Lesson, Loss
from solver.coach.analysis import next_to_judge
from solver.coach.cards_home import Possible, cards_possible
from solver.coach.jobs import FindPar, Job
from solver.coach.knowledge import Knowledge
from solver.coach.lessons import Study, studied
from solver.fair.ideas import Idea

Stop = Lesson | Loss


class Report(NamedTuple):
    """All that is known of a game so far."""

    game: Game
    study: Study = Study()
    possible: tuple[Possible | None, ...] = ()  # After each move, where every card at home pays.
    solver_moves: int = 0  # In the solver's own line from the deal.
    par: int | None = None  # The cards that the fair player sends home, where those pay.

    @staticmethod
    def of(game: Game, known: Knowledge) -> "Report":
        possible = cards_possible(game, known)[0] if game.deal.rules.pays_by_the_card else ()
        moves, par = len(known.line(game.deal.start)), known.answer(FindPar(game.deal.start))
        return Report(game, studied(game, known), tuple(possible), moves, par)

    @property
    def stops(self) -> tuple[Stop, ...]:
        """What a review takes the player through. No move has two stops."""
        lessons, loss = self.study.lessons, self.study.loss
        is_told = any(lesson.lost_the_game for lesson in lessons)
        return (*lessons, loss) if loss and not is_told else lessons

    def next_job(self, known: Knowledge) -> Job[object] | None:
        job = self.study.job or known.to_solve(self.game.deal.start)
        if self.possible:
            par = (
                known.lacks(FindPar(self.game.deal.start)) if self.game.deal.rules.has_par else None
            )
            return job or par or cards_possible(self.game, known)[1]
        return job or next_to_judge(self.game, self.study.judgements)


class LessonSummary(NamedTuple):
    move: int  # Counted from 1.
    idea: Idea
    card: Card | None  # The one that the move shut out.
    better: Line  # It replaces the game from that move on.
    better_wins: bool | None  # On this deal. None if that is not known.


class GameReview(NamedTuple):
    lost_at: int | None  # The losing move, counted from 1, if it is proved.
    lessons: list[LessonSummary]  # The most useful first.


def review(start: Position, moves: Iterable[Move]) -> GameReview:
    """The lessons of the game that these moves make, and the move that lost it."""
    study = worked_out(game_of(start, moves), only_lessons=True).study
    return GameReview(study.bounds.losing_move, list(map(_summary, study.lessons)))


def rules_for(start: Position) -> Rules:
    """Where nobody has said, a limit on passes means that each card at home pays."""
    return Rules(start.draw, start.passes, Scoring.VEGAS if start.passes else Scoring.STANDARD)


def game_of(start: Position, moves: Iterable[Move]) -> Game:
    return Game(Deal.of_position(start, rules_for(start), Kind.SHARED)).play(moves, Actor.LINK)


def worked_out(game: Game, *, only_lessons: bool = False) -> Report:
    """Does every job without a pause, so the page does not use it."""
    report = Report.of(game, known := Knowledge())
    while job := report.next_job(known):
        if only_lessons and report.study.all_lessons is not None:
            break
        known.work_out(job)
        report = Report.of(game, known)
    return report


def plan_at(stop: Stop) -> Line:
    if isinstance(stop, Lesson):
        return stop.mistake.better
    return stop.winning.line if stop.winning else ()


def _summary(lesson: Lesson) -> LessonSummary:
    idea, shut, _ = lesson.diagnosis
    card = shut.card if shut else None
    return LessonSummary(lesson.made + 1, idea, card, lesson.mistake.better, lesson.better_wins)
