"""What a game has to teach: its named mistakes, the most useful first, and where it was lost."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from engine import Card, Game, Position
from solver.coach.advice import Blame, Hint, Lesson, Loss, Moral
from solver.coach.analysis import (
    Judgements,
    count_of,
    judgements_of,
    next_probe,
    next_to_judge,
    stretches,
)
from solver.coach.hints import best_hint
from solver.coach.jobs import Count, FindLuck, Job
from solver.coach.knowledge import Bounds, Knowledge
from solver.coach.reasons import up_to_goal
from solver.fair.ideas import Idea
from solver.solving import Polish

MOST_LESSONS = 3
_BETTER_PLAN_SECONDS = 0.5
_MOST_COUNTED = 2  # Doubts in a game. One about the move that lost it comes first.
_MOST_COUNTED_IN_CARDS = 4  # There, no lesson is exact.


class Study(NamedTuple):
    """A game's lessons so far. Its job may bring more."""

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
    """The mistake that lost the game is given at once, and no exact one waits for a count."""
    bounds, judgements = known.bounds(game), judgements_of(game, known)
    if probe := next_probe(game, known, bounds):
        return Study(bounds, judgements, job=probe)
    study = Study(bounds, judgements, is_hunting=False)
    found: list[Lesson] = []
    for each in _lessons(game, study, known):
        if isinstance(each, Job):
            return study._replace(
                lessons=tuple(filter(attrgetter("lost_the_game"), found)), job=each
            )
        found.append(each)
    study = study._replace(lessons=_most_useful(found))
    if count := _next_count(game, study):
        return study._replace(job=count)
    loss, job = losing_move(game, known)
    study = study._replace(all_lessons=tuple(found), loss=loss, job=job)
    if loss and loss.blame is Blame.NONE_SHOWN and not loss.position.is_open:
        search = FindLuck(loss.position, loss.move, known.line(loss.position))
        if not (luck := known.answer(search)):
            return study._replace(loss=loss._replace(blame=Blame.PENDING), job=search)
        if luck.card:
            return study._replace(loss=loss._replace(blame=Blame.LUCK), unlucky_card=luck.card)
    return study


def losing_move(game: Game, known: Knowledge) -> tuple[Loss | None, Job[object] | None]:
    """The losing move if it is known exactly, and the job that it still needs."""
    if not (number := known.bounds(game).losing_move):
        return None, None
    game, judgements = replace(game, cursor=number - 1), judgements_of(game, known)
    position = game.position
    loss = Loss(game.cursor, position, game.entries[game.cursor].move, Blame.PENDING)
    if not (rules := game.deal.rules).is_graded:
        winning = Hint(up_to_goal(position, known.line(position)))
        blame = Blame.MISTAKE if rules.is_open else Blame.UNJUDGED
        return loss._replace(blame=blame, winning=winning), None
    if not (judged := judgements[game.cursor]):
        return loss, next_to_judge(game, judgements, first_at=game.cursor)
    loss = loss._replace(blame=Blame.MISTAKE if judged.mistake else Blame.NONE_SHOWN)
    if judged.mistake and known.wins(position.after(judged.mistake.better)):
        return loss._replace(winning=Hint(judged.mistake.better)), None
    if isinstance(hint := best_hint(game, known, frozenset()), Job):
        return loss._replace(blame=Blame.PENDING), hint
    return loss._replace(winning=hint), None


def _next_count(game: Game, study: Study) -> Count | None:
    """Counting is slow, so it is only for a doubt that would become one of the lessons shown."""
    doubts = {
        made: judged.doubt
        for made, judged in enumerate(study.judgements)
        if judged and judged.doubt and _still_matters(game, study, made)
    }
    if (losing := study.bounds.losing_move) and losing - 1 in doubts:
        return count_of(game, losing - 1, doubts[losing - 1])
    counted = sum(bool(judged and judged.is_counted) for judged in study.judgements)
    most = _MOST_COUNTED_IN_CARDS if game.deal.rules.passes else _MOST_COUNTED
    if len(study.lessons) == MOST_LESSONS or counted >= most:
        return None
    for made in sorted(doubts, key=lambda made: -doubts[made].loss):
        if not _is_told(study.lessons, doubts[made].diagnosis.idea, game.position_at(made)):
            return count_of(game, made, doubts[made])
    return None


def _lessons(game: Game, study: Study, known: Knowledge) -> Iterator[Lesson | Job[object]]:
    """Finds lessons backwards from the loss, and gives a job where it needs one to go on."""
    is_to_win = not game.deal.rules.pays_by_the_card
    for first, stretch in reversed(stretches(game)):
        for made in reversed(range(first, first + len(stretch.moves))):
            if not _still_matters(game, study, made):
                continue
            if not (judged := study.judgements[made]):
                yield stretch
            elif mistake := judged.mistake or judged.doubt:
                position, played = game.position_at(made), stretch.moves[made - first :]
                end, near = position.after(mistake.better), replace(game, cursor=made)
                is_losing = study.bounds.losing_move == made + 1
                # A doubt's plan is tried now too, or its count would hold up the other lessons.
                if is_to_win and (
                    job := known.to_solve(end, _BETTER_PLAN_SECONDS, near, Polish.TIDY)
                ):
                    yield job
                elif judged.mistake:
                    wins = known.wins(end) if is_to_win else None
                    yield Lesson(made, position, played, mistake, is_losing, wins)


def _still_matters(game: Game, study: Study, made: int) -> bool:
    """Nothing in a lost game is a lesson, unless each card at home pays."""
    return game.deal.rules.pays_by_the_card or not study.bounds.is_lost(made)


def _most_useful(lessons: list[Lesson]) -> tuple[Lesson, ...]:
    """One for each idea and each card turned. One whose plan loses is told only by itself."""

    def use(lesson: Lesson) -> tuple[bool, bool, bool, float]:
        is_exact, may_win = not lesson.mistake.tally, lesson.better_wins is not False
        return lesson.lost_the_game, may_win, is_exact, lesson.mistake.loss

    chosen: list[Lesson] = []
    for lesson in sorted(lessons, key=use, reverse=True):
        is_new = not _is_told(chosen, lesson.diagnosis.idea, lesson.position)
        if not chosen or (is_new and lesson.better_wins is not False):
            chosen.append(lesson)
    return tuple(chosen[:MOST_LESSONS])


def _is_told(lessons: Iterable[Lesson], idea: Idea, position: Position) -> bool:
    return any(
        each.diagnosis.idea is idea or each.position.face_down == position.face_down
        for each in lessons
    )
