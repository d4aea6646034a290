"""What a game has to teach: its named mistakes, the most useful first, and where it was lost."""

from dataclasses import replace
from typing import NamedTuple

from app.coach import hints
from app.coach.analysis import Judgements, judgements_of, next_probe, next_to_judge, stretches
from app.coach.reasons import up_to_goal
from app.solving.jobs import FindLuck, Job
from app.solving.knowledge import Bounds, Knowledge
from app.state.advice import Blame, Hint, Lesson, Loss
from engine.cards import Card
from engine.game import Game
from solver import Verdict
from solver.solving import Polish

MOST_LESSONS = 3
_BETTER_PLAN_SECONDS = 0.5
_WINS = {Verdict.WINNABLE: True, Verdict.UNWINNABLE: False, Verdict.UNKNOWN: None}

Jobs = list[Job[object] | None]


class Study(NamedTuple):
    """As far as it is known. What it has stays as it is, while its job brings more."""

    bounds: Bounds = Bounds()
    judgements: Judgements = []  # noqa: RUF012
    is_hunting: bool = True  # For the losing move.
    lessons: tuple[Lesson, ...] = ()  # The most useful few.
    all_lessons: tuple[Lesson, ...] | None = None
    loss: Loss | None = None
    unlucky_card: Card | None = None
    job: Job[object] | None = None


def studied(game: Game, known: Knowledge) -> Study:
    """A serious mistake that lost the game comes first whatever else is found, so it is early."""
    bounds, judgements = known.bounds(game), judgements_of(game, known)
    if probe := next_probe(game, known, bounds):
        return Study(bounds, judgements, job=probe)
    study, end = Study(bounds, judgements, False), bounds.first_lost
    found: list[Lesson] = []
    for made, stretch in reversed(stretches(game)):
        if end is not None and made >= end:
            continue
        jobs: Jobs = [None if judgements[made] else stretch]
        for index in range(made, min(made + len(stretch.moves), end or len(judgements))):
            found += _lesson_at(
                replace(game, cursor=index), made + len(stretch.moves), study, known, jobs
            )
        if job := next(filter(None, jobs), None):
            return study._replace(
                lessons=tuple(each for each in found if each.is_decisive), job=job
            )
    loss, job = losing_move(game, known)
    study = study._replace(
        lessons=_most_useful(found), all_lessons=tuple(found), loss=loss, job=job
    )
    if loss and loss.blame is Blame.LUCK and loss.position.face_down > 1:
        search = FindLuck(loss.position, loss.move, known.line(loss.position))
        if not (luck := known.answer(search)):
            return study._replace(loss=loss._replace(blame=Blame.PENDING), job=search)
        return study._replace(unlucky_card=luck.card)
    return study


def losing_move(game: Game, known: Knowledge) -> tuple[Loss | None, Job[object] | None]:
    """If it is known exactly, and with the job that it still needs."""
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
    if not loss.winning or known.verdict(game.position.after(loss.winning)) is not Verdict.WINNABLE:
        if not isinstance(hint := hints.best(game, known), Hint):
            return loss._replace(winning=()), hint
        loss = loss._replace(winning=hint.line)
    if not judged.mistake:
        return loss._replace(blame=Blame.LUCK), None
    return loss._replace(blame=Blame.MISTAKE if judged.mistake.is_serious else Blame.SLIP), None


def _lesson_at(game: Game, until: int, study: Study, known: Knowledge, jobs: Jobs) -> list[Lesson]:
    """It has none until its better plan has been tried on the deal, for which it adds a job."""
    made, position = game.cursor, game.position
    judged = study.judgements[made]
    if not (judged and (mistake := judged.mistake) and mistake.diagnosis):
        return []
    end = position.after(mistake.better)
    if job := known.to_solve(end, _BETTER_PLAN_SECONDS, game, Polish.TIDY):
        jobs.append(job)
        return []
    played = tuple(entry.move for entry in game.entries[made:until])
    is_losing, wins = study.bounds.losing_move == made + 1, _WINS[known.verdict(end)]
    return [Lesson(made, position, played, mistake, mistake.diagnosis, is_losing, wins)]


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
