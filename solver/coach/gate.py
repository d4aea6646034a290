"""The one gate that hides whatever depends on cards that the player has not seen."""

from typing import Any

from engine import Card, Position
from solver.coach.jobs import Advise, Answer, Job, ProveStuck
from solver.coach.knowledge import Knowledge
from solver.solving import Verdict


class InSight(Knowledge):
    """What can be known of one position from the cards that have been seen. It knows of no other.

    It starts empty, so anything that is not let through below stays hidden. The solver's verdict
    passes only once the unseen cards cannot matter: none can be shown, or all are known.
    """

    peeks = False

    def __init__(self, known: Knowledge, position: Position, unseen: frozenset[Card]) -> None:
        super().__init__()
        self._known, self._position = known, position
        self._blind_jobs: list[Job[object]] = [Advise(position, unseen)]
        self._is_plain = position.face_down + len(unseen) <= 1
        advice = known.answer(Advise(position, unseen))
        if advice and not unseen and not position.until_a_turn(advice.moves):
            if position.passes:  # The fair player may choose to stop, though a card could turn.
                self._blind_jobs.append(ProveStuck(position))
            self._is_plain |= not position.passes or bool(known.answer(ProveStuck(position)))

    def answer(self, job: Job[Answer]) -> Answer | None:
        return self._known.answer(job) if self._lets_through(job) else None

    def verdict(self, position: Position) -> Verdict:
        is_told = self._is_plain and position == self._position
        return self._known.verdict(position) if is_told else Verdict.UNKNOWN

    def lacks(self, job: Job[object]) -> Job[object] | None:
        return self._known.lacks(job) if self._lets_through(job) else None

    def to_solve(self, position: Position, *how: Any, **named: Any) -> Job[object] | None:
        if position != self._position:
            return None
        if self._is_plain:
            return self._known.to_solve(position, *how, **named)
        return next(filter(None, map(self.lacks, self._blind_jobs)), None)

    def _lets_through(self, job: Job[object]) -> bool:
        return job in self._blind_jobs or (self._is_plain and job.position == self._position)
