"""A job for the solver, and its answer. Both travel to and from the worker as JSON text."""

import gc
import json
import time
from collections.abc import Generator, Iterator
from enum import StrEnum, auto
from typing import Any, NamedTuple

from app.deals.proofs import UNGRADED
from engine.cards import Card, Cards
from engine.formats.json_positions import position_from_data, position_to_data
from engine.moves import Line, read_line, write_line
from engine.position import Position
from solver.fair.judge import Judgement, Mark, judging
from solver.fair.player import advising
from solver.fair.sight import Sight
from solver.grading import Grade, fair_grading, grading
from solver.most_home import sending_most_home
from solver.solving import Clock, Polish, Solving, Verdict

SLICE_SECONDS = 0.005


class Task(StrEnum):
    SOLVE = auto()
    GRADE = auto()  # A candidate for a later New game: it is solved too.
    RATE = auto()  # The grade of a deal that the fair player wins.
    ADVISE = auto()
    JUDGE = auto()
    MOST_HOME = auto()


class Job(NamedTuple):
    task: Task
    position: Position
    seconds: float = 0  # For a verdict.
    moves: Line = ()  # To judge, or else a line that won from a position near this one.
    polish: Polish = Polish.SHORT
    unseen: Cards = ()  # For the judge: the stock cards that the player had yet to see.
    grade: str = ""  # The only one that is wanted, if any.
    is_background: bool = False  # Nobody is waiting for it.


class Answer(NamedTuple):
    verdict: Verdict = Verdict.UNKNOWN
    moves: Line = ()
    chance: float = 0.0
    grade: str = ""
    needs_no_luck: bool = False
    is_proved: bool = False  # That no moves send more cards home.
    judgements: tuple[Judgement, ...] = ()


def write_job(job: Job) -> str:
    texts = {"moves": write_line(job.moves), "unseen": list(map(str, job.unseen))}
    return json.dumps(job._asdict() | texts | {"position": position_to_data(job.position)})


def _read_job(text: str) -> Job:
    job = Job(**json.loads(text))
    data: Any = job._asdict()
    return job._replace(
        position=position_from_data(data["position"]),
        moves=read_line(data["moves"]),
        unseen=tuple(map(Card.parse, data["unseen"])),
    )


def _write_answer(answer: Answer) -> str:
    verdict, moves, *plain, judgements = answer
    judged = [[*j[:4], write_line(j.better), j.blocked, j.awaited] for j in judgements]
    return json.dumps([verdict, write_line(moves), *plain, judged])


def read_answer(text: str) -> Answer:
    verdict, moves, chance, grade, needs_no_luck, is_proved, judged = json.loads(text)
    judgements = tuple(
        Judgement(
            before, after, loss, Mark(mark), read_line(better), *(c and Card(*c) for c in cards)
        )
        for before, after, loss, mark, better, *cards in judged
    )
    return Answer(
        Verdict(verdict), read_line(moves), chance, grade, needs_no_luck, is_proved, judgements
    )


class Runner:
    """Works in slices. A new job takes the place of the one in hand."""

    def __init__(self, clock: Clock = time.perf_counter) -> None:
        self._clock = clock
        self._slices: Iterator[str | None] = iter(())

    def take(self, job: str) -> None:
        """Empty text only cancels."""
        self._slices = self._answering(_read_job(job)) if job else iter(())
        if job:
            gc.disable()  # See `solve_with`.
        else:
            gc.enable()

    def work(self) -> str | None:
        """Search for one slice, and give the answer if that was enough."""
        until = self._clock() + SLICE_SECONDS
        return next((done for done in self._slices if done or self._clock() >= until), None)

    def _answering(self, job: Job) -> Iterator[str | None]:
        if job.task == Task.ADVISE:
            advice = yield from advising(Sight.of(job.position))
            answer = Answer(moves=advice.moves, chance=advice.chance)
        elif job.task == Task.JUDGE:
            judgements = yield from judging(job.position, job.moves, set(job.unseen))
            answer = Answer(judgements=tuple(judgements))
        elif job.task == Task.RATE:
            answer = Answer(grade=(yield from grading(job.position)))
        elif job.task == Task.MOST_HOME:
            most = yield from sending_most_home(job.position, job.seconds, self._clock)
            answer = Answer(moves=most.moves, is_proved=most.is_proved)
        else:
            solving = Solving(
                job.position, job.seconds, self._clock, old_line=job.moves, polish=job.polish
            )
            yield from solving.slices()
            answer = Answer(solving.solution.verdict, solving.solution.moves)
            if job.task == Task.GRADE and answer.moves:
                answer = yield from _graded(job, answer)
        # Yielded, not returned: freeing a large search takes long, and can wait.
        yield _write_answer(answer)


def _graded(job: Job, answer: Answer) -> Generator[None, None, Answer]:
    if job.position.passes:
        return answer._replace(grade=UNGRADED)
    graded = yield from fair_grading(job.position, [g for g in Grade if job.grade in ("", g)])
    return (
        answer._replace(grade=graded.grade, needs_no_luck=graded.needs_no_luck)
        if graded
        else answer
    )
