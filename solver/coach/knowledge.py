"""The solver's answers so far, and what follows from them for a whole game."""

import time
from dataclasses import replace
from typing import Any, NamedTuple

from engine import Card, Game, Line, Move, Position
from solver.coach.jobs import ASKED_SECONDS, Advise, Answer, GradeDeal, Job, SendMostHome, Solve
from solver.fair.player import Advice
from solver.solving import Polish, Verdict

_NEAR_MOVES = 30


class Bounds(NamedTuple):
    """A game is winnable up to some move and lost after it. These are the proved limits."""

    last_won: int = -1  # In moves from the deal.
    first_lost: int | None = None

    def verdict(self, moves: int) -> Verdict:
        if moves <= self.last_won:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if self.is_lost(moves) else Verdict.UNKNOWN

    def is_lost(self, moves: int) -> bool:
        return self.first_lost is not None and moves >= self.first_lost

    @property
    def losing_move(self) -> int | None:
        """The number of the move that lost the game, from 1, if it is known exactly."""
        return self.first_lost if self.first_lost == self.last_won + 1 and self.first_lost else None

    @property
    def never_winnable(self) -> bool:
        return self.first_lost == 0


class Knowledge:
    """Following each `line` always ends in a win."""

    peeks = True  # What it says may depend on face-down cards.

    def __init__(self) -> None:
        self._answers: dict[Job[object], Any] = {}
        self._wins: dict[Position, Line] = {}
        self._lost: set[Position] = set()
        self._undecided: dict[Position, float] = {}  # The seconds that were not enough.
        self.answers_heard = 0

    def learn(self, job: Job[object], answer: Any) -> None:
        position = job.position
        self.answers_heard += 1
        if isinstance(job, Solve):
            self._undecided[position], is_proved = job.seconds, answer.verdict != Verdict.UNKNOWN
        else:
            self._answers.setdefault(job, answer)
            is_proved = isinstance(job, SendMostHome) and answer.is_proved
        if is_proved and position.after(answer.moves).won:
            self.learn_win(position, answer.moves)
        elif is_proved:
            self._lost.add(position)

    def work_out(self, job: Job[object]) -> None:
        """Runs a job to its end without a pause, so it is not for the page."""
        self.learn(job, next(each for each in job.run(time.process_time) if each is not None))

    def afresh(self) -> "Knowledge":
        """Knowledge for a new game. Only today's deal keeps its grade."""
        fresh = Knowledge()
        fresh._answers = {job: a for job, a in self._answers.items() if isinstance(job, GradeDeal)}
        return fresh

    def learn_win(self, position: Position, line: Line) -> None:
        """Keeps a win if it is the shortest yet, so that every hinted move shortens the line."""
        if len(line) < len(self._wins.setdefault(position, line)):
            self._wins[position] = line

    def learn_from_plan(self, position: Position, unseen: frozenset[Card]) -> None:
        """A fair plan that ends in a winnable position is the start of a win."""
        advice = self.advice(position, unseen)
        for plan in () if position in self._wins else (advice.moves, *advice.others):
            if plan and self.verdict(end := position.after(plan)) is Verdict.WINNABLE:
                self.learn_win(position, plan + self.line(end))

    def follow(
        self, before: Position, move: Move, after: Position, unseen: frozenset[Card]
    ) -> None:
        """A line or a plan is kept to, so that hints cannot circle. A lost game stays lost."""
        advice, most = self.advice(before, unseen), self.answer(SendMostHome(before))
        if advice.moves[:1] == (move,) and advice.moves[1:]:
            self._answers[Advise(after, unseen)] = replace(
                advice, moves=advice.moves[1:], others=()
            )
        # Where an unproved line ends, a new search may find more.
        if most and most.moves[:1] == (move,) and (most.moves[1:] or most.is_proved):
            self._answers[SendMostHome(after)] = most._replace(moves=most.moves[1:])
        if (line := self.line(before))[:1] == (move,):
            self.learn_win(after, line[1:])
        elif before in self._lost:
            self._lost.add(after)

    def answer(self, job: Job[Answer]) -> Answer | None:
        return self._answers.get(job)

    def advice(self, position: Position, unseen: frozenset[Card]) -> Advice:
        return self.answer(Advise(position, unseen)) or Advice()

    def verdict(self, position: Position) -> Verdict:
        if position.won or position in self._wins:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if position in self._lost else Verdict.UNKNOWN

    def wins(self, position: Position) -> bool | None:
        verdict = self.verdict(position)
        return None if verdict is Verdict.UNKNOWN else verdict is Verdict.WINNABLE

    def line(self, position: Position) -> Line:
        return self._wins.get(position, ())

    def bounds(self, game: Game) -> Bounds:
        """Over all of a game's moves, those undone included."""
        first_lost, end = None, len(game.entries)
        # At start-up nothing is known, and a long game should not delay it.
        for moves in range(end, -1, -1) if self._wins or self._lost else [end]:
            verdict = self.verdict(game.position_at(moves))
            if verdict is Verdict.WINNABLE:
                return Bounds(moves, first_lost)
            if verdict is Verdict.UNWINNABLE:
                first_lost = moves
        return Bounds(-1, first_lost)

    # Each of these gives the job that is needed, or None if there is nothing more to find out.

    def lacks(self, job: Job[object]) -> Job[object] | None:
        return None if job in self._answers else job

    def to_solve(
        self,
        position: Position,
        seconds: float = ASKED_SECONDS,
        near: Game | None = None,  # A line that is known in this game may need only mending.
        polish: Polish = Polish.SHORT,
    ) -> Job[object] | None:
        is_tried = self._undecided.get(position, 0) >= seconds
        if is_tried or self.verdict(position) is not Verdict.UNKNOWN:
            return None
        return Solve(position, seconds, self._latest_line(near) if near else (), polish)

    def _latest_line(self, game: Game) -> Line:
        recent = range(game.cursor, max(game.cursor - _NEAR_MOVES, -1), -1)
        return next(filter(None, (self.line(game.position_at(moves)) for moves in recent)), ())
