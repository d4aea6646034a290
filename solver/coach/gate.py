"""The one gate that hides whatever depends on face-down cards."""

from typing import Any

from engine import Position
from solver.coach.jobs import Advise, Answer, Job, ProveStuck
from solver.coach.knowledge import Knowledge
from solver.solving import Verdict


class InSight(Knowledge):
    """What can be known of one position from the cards in sight. It knows of no other.

    It starts empty, so anything that is not let through below stays hidden. The solver's verdict
    passes only once the face-down cards cannot matter: none can be turned, or all are known.
    """

    peeks = False

    def __init__(self, known: Knowledge, position: Position) -> None:
        super().__init__()
        self._known, self._position = known, position
        self._blind_job: Job[object] | None = None  # It says whether a card can be turned.
        self._is_plain = position.is_open
        if not position.passes:
            self._blind_job, advice = Advise(position), known.answer(Advise(position))
            self._is_plain |= advice is not None and not advice.moves
        elif position.can_tap_stock:  # It may still hold cards that nobody has seen.
            self._is_plain = False
        else:
            self._blind_job = ProveStuck(position)
            self._is_plain |= bool(known.answer(self._blind_job))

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
        return self._blind_job and self.lacks(self._blind_job)

    def _lets_through(self, job: Job[object]) -> bool:
        return job == self._blind_job or (self._is_plain and job.position == self._position)
