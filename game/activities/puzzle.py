"""The puzzles that ship: those in which a way is to be found, and choices between two."""

from dataclasses import dataclass, replace
from typing import Self

from engine import Line, Move
from game.activities.attempt import Attempt, Series, Stage
from game.coach import hints
from game.history.log import Log
from game.history.tries import Try
from game.learn.course import EXERCISES
from game.learn.puzzles import Puzzle, Task
from game.learn.rating import best_run, rating, runs
from game.learn.serving import is_rated
from game.play import moves
from game.state import News, Shown, State, Step
from game.state.commands import Action, Commands
from game.state.cues import Request
from solver.coach.advice import Hint
from solver.coach.jobs import PROBE_SECONDS, FindWay, Job, SendMostHome
from solver.coach.knowledge import Knowledge
from solver.fair.ideas import Idea
from solver.fair.replay import first_play

# The job that will find it, its moves, or None if there is proved to be none. With no moves, the
# solver has run out of time.
_Way = Job[object] | Line | None


@dataclass(frozen=True, kw_only=True)
class Shipped(Attempt):
    is_of_a_game = False

    puzzle: Puzzle
    ratings: tuple[int, int] | None = None  # The player's, before it and after it, if it counted.
    run: tuple[int, int] | None = None  # Its length so far, and the player's best.

    @property
    def exercise(self) -> int | None:
        """Its place in a lesson of the course, if the player came from there."""
        assert self.posed
        is_one = self.posed.series is Series.EXERCISE
        return EXERCISES[self.puzzle.idea].index(int(self.posed.name)) if is_one else None

    @property
    def hides_the_stock(self) -> bool:
        """Until its cards have been seen, where to look at them is the lesson."""
        assert self.posed
        is_taught = self.posed.series in (Series.EXERCISE, Series.PRACTICE)
        return is_taught and self.puzzle.idea is Idea.LOOK_FIRST

    def way(self, known: Knowledge) -> _Way:
        """The moves that solve it from the position on the table."""
        return self.puzzle.solution

    def hint_request(self) -> Request:
        return Request(_hint, peeks=True)  # It looks at no hidden card, and so needs no gate.

    def with_standing(self, before: Log, after: Log, made: Try) -> Self:
        ratings = rating(before.tries), rating(after.tries)
        is_first = made.rating and is_rated(made.puzzle, before.tries)
        return replace(self, ratings=ratings if is_first else self.ratings).with_run(after)

    def with_run(self, log: Log) -> Self:
        assert self.posed
        if self.posed.series is not Series.RUN:
            return self
        return replace(self, run=(runs(log.tries).get(self.posed.occasion, 0), best_run(log.tries)))

    def shown(self) -> Shown:
        assert self.posed
        shown, series = super().shown(), self.posed.series
        can_skip = self.takes_moves and series in (Series.RATED, Series.PRACTICE)
        parts = shown.parts | {"shareable" if self.stage is Stage.SOLVED else ""}
        if "next-puzzle" in parts and self.exercise == len(EXERCISES[self.puzzle.idea]) - 1:
            parts = parts - {"next-puzzle"} | {"next-in-course"}
        if self.posed.has_ended_a_run:
            parts = parts - {"next-puzzle"} | {"run-over"}
        return shown._replace(
            parts=parts | {"can-skip-puzzle" if can_skip else ""},
            link=f"#puzzle={self.posed.name}",
            unseen=None if self.hides_the_stock else frozenset(),
        )


@dataclass(frozen=True, kw_only=True)
class FindAWay(Shipped):
    """To turn a card, to win or to cash in. It ends at the move after which no way is left."""

    spoilt: Line = ()  # The way that there was until the last move.

    def followed(self, known: Knowledge) -> Self:
        """Any moves that were made after the last way had gone are taken back."""
        if self.puzzle.is_solved_at(self.game.position):
            return replace(self, stage=Stage.SOLVED)
        made, way = self._last_way(known)
        if isinstance(way, Job) or made == self.game.cursor:
            return replace(self, stage=Stage.TRYING)
        return replace(self, stage=Stage.MISSED, spoilt=way, game=self.game.go_to(made + 1))

    def next_job(self, known: Knowledge) -> Job[object] | None:
        way = self._last_way(known)[1] if self.takes_moves else None
        return way if isinstance(way, Job) else None

    def way(self, known: Knowledge) -> _Way:
        return self._way_after(self.game.cursor, known)

    def _last_way(self, known: Knowledge) -> tuple[int, Job[object] | Line]:
        ways = ((made, self._way_after(made, known)) for made in range(self.game.cursor, -1, -1))
        return next((made, way) for made, way in ways if way is not None)

    def _way_after(self, made: int, known: Knowledge) -> _Way:
        puzzle, position = self.puzzle, self.game.position_at(made)
        if tuple(entry.move for entry in self.game.entries[:made]) == puzzle.solution[:made]:
            return puzzle.solution[made:]
        if puzzle.task is Task.TURN:
            return known.lacks(FindWay(position)) or known.answer(FindWay(position)) or None
        if puzzle.task is Task.WIN:
            line = None if known.wins(position) is False else known.line(position)
            return known.to_solve(position, PROBE_SECONDS) or line
        if not (most := known.answer(SendMostHome(position))):
            return SendMostHome(position)
        if most.cards >= puzzle.cards_wanted:
            return most.moves
        return None if most.is_proved else ()


@dataclass(frozen=True, kw_only=True)
class ChooseAMove(Shipped):
    @property
    def lines(self) -> list[Line]:
        """The two choices, in an order that gives nothing away."""
        assert self.puzzle.choice
        return sorted([self.puzzle.solution, self.puzzle.choice.worse], key=_by_suit)

    def instead_of(self, state: State, move: Move) -> Step | None:
        """The first card of a line chooses all of it, and so does a hinted move."""
        begun = [line for line in self.lines if move.card and move == line[0]]
        if self.game.cursor:
            return Step(state)
        if lines := [self.puzzle.solution] if move == state.hinted_move else begun:
            return _choose(state, lines[0])
        return Step(replace(state.with_cues(selected=None), notice=News.CHOOSE_ONE))

    def followed(self, known: Knowledge) -> Self:
        if not (played := tuple(entry.move for entry in self.game.entries[: self.game.cursor])):
            return replace(self, stage=Stage.TRYING)
        return replace(self, stage=Stage.SOLVED if played == self.puzzle.solution else Stage.MISSED)

    def shown(self) -> Shown:
        shown = super().shown()
        parts = shown.parts - {"can-undo"} | {"choosing" if self.takes_moves else ""}
        return shown._replace(parts=parts)


def _by_suit(line: Line) -> str:
    return str(first_play(line).card)[::-1]


def _choose(state: State, line: Line) -> Step:
    return moves.advance(state, state.game.play(line))


def _hint(state: State, known: Knowledge) -> Job[object] | Step:
    if isinstance(way := Shipped.of(state).way(known), Job):
        return way
    if way:
        return hints.suggest(state, Hint(way))
    return Step(state if way is None else replace(state, notice=News.NO_LINE_TO_SHOW))


class PuzzleCommand(Commands):
    CHOOSE_MOVE = Action(
        lambda s, place: _choose(s, ChooseAMove.of(s).lines[int(place)]),
        lambda s: ChooseAMove.is_on(s) and s.takes_moves,
    )
