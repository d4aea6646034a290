"""What the solver can be asked. A job is a value, and so also the key of its answer."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar, Generic, NamedTuple, TypeVar

from engine import Card, Cards, Line, Move, Position
from solver.fair.counting import Counted, counting
from solver.fair.judge import Judgement, judging
from solver.fair.judge_by_cards import judging_by_cards
from solver.fair.luck import finding_the_card
from solver.fair.par import finding_par
from solver.fair.plain import plainest
from solver.fair.player import Advice, advising
from solver.fair.sight import Sight
from solver.fair.stuck import proving_stuck
from solver.fair.turning import short_way
from solver.grading import Grade, grading
from solver.most_home import MostHome, sending_most_home
from solver.solving import Clock, Polish, Solution, Solving

ASKED_SECONDS = 4.0  # For a verdict that the player is waiting for.
PROBE_SECONDS = 2.0  # For one of several.

Answer = TypeVar("Answer", covariant=True)


@dataclass(frozen=True)
class Job(Generic[Answer]):
    position: Position
    needs_weights: ClassVar[bool] = False  # The fair player's, which reach the page a little later.

    def run(self, clock: Clock) -> Iterator[Answer | None]:
        """Yields None after each slice of work, and at last the answer.

        It is not returned, since freeing a large search takes long and would come first.
        """
        raise NotImplementedError


@dataclass(frozen=True)
class Solve(Job[Solution]):
    seconds: float
    old_line: Line = ()  # It won from a position near this one.
    polish: Polish = Polish.SHORT

    def run(self, clock: Clock) -> Iterator[Solution | None]:
        solving = Solving(
            self.position, self.seconds, clock, old_line=self.old_line, polish=self.polish
        )
        yield from solving.slices()
        yield solving.solution


@dataclass(frozen=True)
class SendMostHome(Job[MostHome]):
    seconds: float = field(default=PROBE_SECONDS, compare=False)

    def run(self, clock: Clock) -> Iterator[MostHome | None]:
        yield (yield from sending_most_home(self.position, self.seconds, clock))


@dataclass(frozen=True)
class Advise(Job[Advice]):
    unseen: frozenset[Card] = frozenset()  # The stock cards that the player has yet to see.
    needs_weights = True

    def run(self, clock: Clock) -> Iterator[Advice | None]:
        sight = Sight.of(self.position, self.unseen)
        yield plainest(sight, (yield from advising(sight)))


class FindPar(Job[int]):
    """How many cards the fair player sends home from a deal."""

    needs_weights = True

    def run(self, clock: Clock) -> Iterator[int | None]:
        yield (yield from finding_par(self.position))


class FindWay(Job[Line]):
    def run(self, clock: Clock) -> Iterator[Line | None]:
        yield short_way(self.position)


class ProveStuck(Job[bool]):
    def run(self, clock: Clock) -> Iterator[bool | None]:
        yield (yield from proving_stuck(self.position))


@dataclass(frozen=True)
class Judge(Job[list[Judgement]]):
    moves: Line  # Only the last may turn a card.
    unseen: Cards  # The stock cards that the player had yet to see.
    needs_weights = True

    def run(self, clock: Clock) -> Iterator[list[Judgement] | None]:
        judge = judging_by_cards if self.position.passes else judging
        yield (yield from judge(self.position, self.moves, set(self.unseen)))


@dataclass(frozen=True)
class Count(Job[Counted]):
    move: Move
    plan: Line
    unseen: frozenset[Card] = frozenset()
    needs_weights = True

    def run(self, clock: Clock) -> Iterator[Counted | None]:
        yield (yield from counting(self.position, self.move, self.plan, self.unseen))


class Luck(NamedTuple):
    card: Card | None


@dataclass(frozen=True)
class FindLuck(Job[Luck]):
    losing: Move
    winning: Line = field(compare=False)

    def run(self, clock: Clock) -> Iterator[Luck | None]:
        yield Luck((yield from finding_the_card(self.position, self.losing, self.winning)))


class GradeDeal(Job[Grade]):
    def run(self, clock: Clock) -> Iterator[Grade | None]:
        yield (yield from grading(self.position))
