"""What a game has to teach: its named mistakes, the most useful first, and where it was lost."""

from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from engine import Card, Game
from solver.coach.advice import Blame, Hint, Lesson, Loss, Moral
from solver.coach.analysis import Judgements, judgements_of, next_probe, next_to_judge, stretches
from solver.coach.hints import best_hint
from solver.coach.jobs import FindLuck, Job
from solver.coach.knowledge import Bounds, Knowledge
from solver.coach.reasons import up_to_goal
from solver.solving import Polish

MOST_LESSONS = 3
_BETTER_PLAN_SECONDS = 0.5


class Study(NamedTuple):
    """A game's lessons so far. Those that it has stay, while its job brings more."""

    bounds: Bounds = Bounds()
    judgements: Judgements = []  # noqa: RUF012
    is_hunting: bool = True  # For the losing move.
    lessons: tuple[Lesson, ...] = ()  # The most useful few.
    all_lessons: tuple[Lesson, ...] | None = None
    loss: Loss | None = None
    unlucky_card: Card | None = None
    job: Job[object] | None = None

    @property
    def moral(self) -> Moral:
        if self.lessons:
            return Moral(self.lessons[0].diagnosis.idea)
        return Moral(blame=Blame.PENDING if self.job else self.loss and self.loss.blame)


def studied(game: Game, known: Knowledge) -> Study:
    """A serious mistake that lost the game comes first whatever else is found, so it is early."""
    bounds, judgements = known.bounds(game), judgements_of(game, known)
    if probe := next_probe(game, known, bounds):
        return Study(bounds, judgements, job=probe)
    study = Study(bounds, judgements, is_hunting=False)
    found: list[Lesson] = []
    for each in _lessons(game, study, known):
        if isinstance(each, Job):
            return study._replace(lessons=tuple(filter(attrgetter("is_decisive"), found)), job=each)
        found.append(each)
    loss, job = losing_move(game, known)
    study = study._replace(
        lessons=_most_useful(found), all_lessons=tuple(found), loss=loss, job=job
    )
    if loss and loss.blame is Blame.LUCK and not loss.position.is_open:
        search = FindLuck(loss.position, loss.move, known.line(loss.position))
        if not (luck := known.answer(search)):
            return study._replace(loss=loss._replace(blame=Blame.PENDING), job=search)
        return study._replace(unlucky_card=luck.card)
    return study


def losing_move(game: Game, known: Knowledge) -> tuple[Loss | None, Job[object] | None]:
    """The losing move if it is known exactly, and the job that it still needs."""
    if not (number := known.bounds(game).losing_move):
        return None, None
    game, judgements = replace(game, cursor=number - 1), judgements_of(game, known)
    loss = Loss(game.cursor, game.position, game.entries[game.cursor].move, Blame.PENDING)
    if not game.deal.rules.stock_is_known:
        winning = up_to_goal(game.position, known.line(game.position))
        return loss._replace(blame=Blame.UNJUDGED, winning=winning), None
    if not (judged := judgements[game.cursor]):
        return loss, next_to_judge(game, judgements, first_at=game.cursor)
    loss = loss._replace(winning=judged.mistake.better if judged.mistake else ())
    if not loss.winning or not known.wins(game.position.after(loss.winning)):
        if not isinstance(hint := best_hint(game, known), Hint):
            return loss._replace(winning=()), hint
        loss = loss._replace(winning=hint.line)
    if not judged.mistake:
        return loss._replace(blame=Blame.LUCK), None
    return loss._replace(blame=Blame.MISTAKE if judged.mistake.is_serious else Blame.SLIP), None


def _lessons(game: Game, study: Study, known: Knowledge) -> Iterator[Lesson | Job[object]]:
    """Finds lessons backwards from the loss, and gives a job where it needs one to go on."""
    for first, stretch in reversed(stretches(game)):
        for made in reversed(range(first, first + len(stretch.moves))):
            if study.bounds.is_lost(made):
                continue
            if not (judged := study.judgements[made]):
                yield stretch
            elif (mistake := judged.mistake) and mistake.diagnosis:
                position, played = game.position_at(made), stretch.moves[made - first :]
                end, near = position.after(mistake.better), replace(game, cursor=made)
                is_losing = study.bounds.losing_move == made + 1
                yield known.to_solve(end, _BETTER_PLAN_SECONDS, near, Polish.TIDY) or Lesson(
                    made, position, played, mistake, mistake.diagnosis, is_losing, known.wins(end)
                )


def _most_useful(lessons: list[Lesson]) -> tuple[Lesson, ...]:
    """One for each idea and each card turned. A weak one is told only if there is no other."""

    def use(lesson: Lesson) -> tuple[bool, bool, float]:
        return lesson.is_decisive, lesson.better_wins is not False, lesson.mistake.loss

    chosen: list[Lesson] = []
    for lesson in sorted(lessons, key=use, reverse=True):
        is_strong = lesson.better_wins is not False and lesson.mistake.is_serious
        is_told = any(
            each.diagnosis.idea is lesson.diagnosis.idea
            or each.position.face_down == lesson.position.face_down
            for each in chosen
        )
        if not chosen or (is_strong and not is_told):
            chosen.append(lesson)
    return tuple(chosen[:MOST_LESSONS])
