"""The two kinds of puzzle that ship: to turn a card, and to choose the better of two moves."""

from dataclasses import dataclass, replace
from typing import Self

from engine import Line, Move
from game.activities.attempt import Attempt, Stage
from game.coach import hints
from game.history.log import Log
from game.history.tries import Try
from game.learn.course import EXERCISES
from game.learn.puzzles import Puzzle
from game.learn.rating import rating
from game.play import moves
from game.state import News, Shown, State, Step
from game.state.commands import Action, Commands
from game.state.cues import Request
from solver.coach.advice import Hint
from solver.coach.jobs import FindWay, Job
from solver.coach.knowledge import Knowledge


@dataclass(frozen=True, kw_only=True)
class Shipped(Attempt):
    is_of_a_game = False

    puzzle: Puzzle
    exercise: int | None = None  # Its place in a lesson of the course.
    hides_the_stock: bool = False  # Until its cards have been seen.
    ratings: tuple[int, int] | None = None  # The player's, before it and after it, if it counted.

    def way(self, known: Knowledge) -> Job[object] | Line:
        """The moves that solve it from the position on the table."""
        return self.puzzle.solution

    def hint_request(self) -> Request:
        return Request(_hint, peeks=True)  # It looks at no hidden card, and so needs no gate.

    def with_standing(self, before: Log, after: Log, made: Try) -> Self:
        rated = (each.puzzle for each in before.tries if each.rating)
        counts = made.rating and made.puzzle not in rated
        ratings = rating(before.tries), rating(after.tries)
        return replace(self, ratings=ratings) if counts else self

    def shown(self) -> Shown:
        assert self.posed
        shown = super().shown()
        parts = shown.parts | {"shareable" if self.stage is Stage.SOLVED else ""}
        if "next-puzzle" in parts and self.exercise == len(EXERCISES[self.puzzle.idea]) - 1:
            parts = parts - {"next-puzzle"} | {"next-in-course"}
        return shown._replace(
            parts=parts,
            link=f"#puzzle={self.posed.name}",
            unseen=None if self.hides_the_stock else frozenset(),
        )


@dataclass(frozen=True, kw_only=True)
class TurnACard(Shipped):
    spoilt: Line = ()  # The way that there was until the last move.

    def followed(self, known: Knowledge) -> Self:
        """Any moves that were made after the last way had gone are taken back."""
        if self.has_turned_a_card:
            return replace(self, stage=Stage.SOLVED)
        made, way = self._last_way(known)
        if isinstance(way, Job) or made == self.game.cursor:
            return replace(self, stage=Stage.TRYING)
        return replace(self, stage=Stage.MISSED, spoilt=way, game=self.game.go_to(made + 1))

    def next_job(self, known: Knowledge) -> Job[object] | None:
        way = self._last_way(known)[1] if self.takes_moves else None
        return way if isinstance(way, Job) else None

    def way(self, known: Knowledge) -> Job[object] | Line:
        return self._way_after(self.game.cursor, known)

    def _last_way(self, known: Knowledge) -> tuple[int, Job[object] | Line]:
        ways = ((made, self._way_after(made, known)) for made in range(self.game.cursor, -1, -1))
        return next((made, way) for made, way in ways if way)

    def _way_after(self, made: int, known: Knowledge) -> Job[object] | Line:
        solution, job = self.puzzle.solution, FindWay(self.game.position_at(made))
        if tuple(entry.move for entry in self.game.entries[:made]) == solution[:made]:
            return solution[made:]
        return known.lacks(job) or known.answer(job) or ()


@dataclass(frozen=True, kw_only=True)
class ChooseAMove(Shipped):
    @property
    def lines(self) -> list[Line]:
        """The two choices, in an order that gives nothing away."""
        assert self.puzzle.choice
        return sorted([self.puzzle.solution, self.puzzle.choice.worse], key=_by_suit)

    def instead_of(self, state: State, move: Move) -> Step | None:
        refusal = Step(replace(state.with_cues(selected=None), notice=News.CHOOSE_ONE))
        return None if move in (line[0] for line in self.lines) else refusal

    def followed(self, known: Knowledge) -> Self:
        if not self.game.cursor:
            return replace(self, stage=Stage.TRYING)
        is_better = self.game.entries[0].move == self.puzzle.solution[0]
        return replace(self, stage=Stage.SOLVED if is_better else Stage.MISSED)

    def shown(self) -> Shown:
        shown = super().shown()
        parts = shown.parts - {"can-undo"} | {"choosing" if self.takes_moves else ""}
        return shown._replace(parts=parts)


def _by_suit(line: Line) -> str:
    return str(line[0].card)[::-1]


def _hint(state: State, known: Knowledge) -> Job[object] | Step:
    if isinstance(way := Shipped.of(state).way(known), Job):
        return way
    return hints.suggest(state, Hint(way)) if way else Step(state)


class PuzzleCommand(Commands):
    CHOOSE_MOVE = Action(
        lambda s, place: moves.play(s, ChooseAMove.of(s).lines[int(place)][0]),
        lambda s: ChooseAMove.is_on(s) and s.takes_moves,
    )
