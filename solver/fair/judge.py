"""Tells skill from luck. A move is judged before its card turns, and the rest is luck."""

from collections.abc import Generator
from enum import StrEnum, auto
from typing import NamedTuple

from engine.cards import Card
from engine.moves import HOME, Line, Move
from engine.position import Position
from solver.bits import BIT, CARD, PAIR
from solver.fair.chances import Foresight, Rated, chance_of, rated, rivals
from solver.fair.options import BlindModel, Option
from solver.fair.player import advising
from solver.fair.sight import Sight
from solver.lines.steps import take_step
from solver.model import Packed

NOISE = 0.04  # A smaller loss of chance is not held against a move.
MISTAKE = 0.08  # A loss of this much is a mistake, and so is one of half of the chance.
GOOD_FIND = 0.1  # How much better than the plainest option a choice has to be.
LUCK = 0.15


class Mark(StrEnum):
    NONE = ""
    MISTAKE = auto()
    GOOD_FIND = auto()
    GOOD_LUCK = auto()
    BAD_LUCK = auto()


class Judgement(NamedTuple):
    """Of one move."""

    before: float  # The chance of winning.
    after: float
    loss: float = 0.0  # What the player could have known to keep.
    mark: Mark = Mark.NONE
    better: Line = ()  # For a mistake: the fair plan, and a card that the move left stuck.
    blocked: Card | None = None


def judging(
    start: Position, moves: Line, unseen: set[Card]
) -> Generator[None, None, list[Judgement]]:
    """Only the last of the moves may turn a card. `unseen` is what the stock has yet to show."""
    judge, position, judgements = _Judge(start, moves), start, []
    for made, move in enumerate(moves):
        following = position.play(move)
        before, after = (yield from judge.chance(position)), (yield from judge.chance(following))
        chosen = yield from judge.chance_after(position, move)
        judgement = Judgement(before, after)
        if before - chosen >= NOISE:
            judgement = yield from judge.second_look(made, judgement, chosen, unseen)
        if not judgement.mark and following.face_down < position.face_down:
            plainest = yield from judge.plainest_chance()
            judgement = judgement._replace(mark=_mark_of_a_turn(plainest, chosen, after))
        judgements.append(judgement)
        position, unseen = following, unseen - {*following.waste}
    return judgements


def _mark_of_a_turn(plainest: float, chosen: float, after: float) -> Mark:
    if abs(after - chosen) >= LUCK:
        return Mark.GOOD_LUCK if after > chosen else Mark.BAD_LUCK
    return Mark.GOOD_FIND if chosen - plainest >= GOOD_FIND else Mark.NONE


class _Judge:
    def __init__(self, start: Position, moves: Line) -> None:
        self._start, self._moves = start, moves
        self._foresight = Foresight()
        self._options: dict[Packed, list[Rated]] = {}  # Most taps change nothing that matters.
        self._open: dict[Packed, float] = {}

    def chance(self, position: Position, *, deep: bool = False) -> Generator[None, None, float]:
        model = BlindModel(sight := Sight.of(position))
        table = model.table()
        if sight.is_open:
            if table.state not in self._open:
                self._open[table.state] = (yield from advising(sight, quick=True)).chance
            return self._open[table.state]
        if table.state not in self._options:
            self._options[table.state] = yield from rated(model, table)
        options = self._options[table.state]
        if deep:
            options = yield from self._foresight.of_all(model, table, rivals(options))
        return options[0].chance if options else 0.0

    def chance_after(
        self, position: Position, move: Move, *, deep: bool = False
    ) -> Generator[None, None, float]:
        """With any card that the move turns still unseen."""
        sight, following = Sight.of(position), position.play(move)
        if sight.is_open or following.face_down == position.face_down:
            return (yield from self.chance(following, deep=deep))
        model = BlindModel(sight)
        table, state = model.table(), _state_after(model, move)
        assert move.card
        option = Option(model.settled(state), ((0.0, BIT[move.card], 0, 0),))
        choice = Rated(chance_of(model, table, option), option)
        return ((yield from self._foresight.of(model, table, choice)) if deep else choice).chance

    def plainest_chance(self) -> Generator[None, None, float]:
        """Of the best option at the start among those with the fewest plays."""
        best = yield from self.chance(self._start)
        options = self._options.get(BlindModel(Sight.of(self._start)).root())
        return min(options, key=lambda each: len(each.option.plays)).chance if options else best

    def second_look(
        self, made: int, judgement: Judgement, chosen: float, unseen: set[Card]
    ) -> Generator[None, None, Judgement]:
        """Values are noisy, so a loss counts only as far as a deeper look confirms it."""
        position, move = self._start.after(self._moves[:made]), self._moves[made]
        for quick in (True, False):
            better = yield from self._plan(position, quick=quick)
            if better[:1] == (move,) or any(later.card in unseen for later in better):
                return judgement
        best = yield from self.chance(position, deep=True)
        loss = best - (yield from self.chance_after(position, move, deep=True))
        loss = min(loss, judgement.before - chosen)
        if loss < NOISE or (yield from self._follows_fair_plan(made + 1)):
            return judgement
        if loss < min(MISTAKE, judgement.before / 2):
            return judgement._replace(loss=loss)
        blocked = _blocked(position, move, better)
        return judgement._replace(loss=loss, mark=Mark.MISTAKE, better=better, blocked=blocked)

    def _follows_fair_plan(self, moves: int) -> Generator[None, None, bool]:
        for quick in (True, False):
            if (yield from self._plan(self._start, quick=quick))[:moves] == self._moves[:moves]:
                return True
        return False

    def _plan(self, position: Position, *, quick: bool) -> Generator[None, None, Line]:
        return (
            yield from advising(Sight.of(position), quick=quick, foresight=self._foresight)
        ).moves


def _state_after(model: BlindModel, move: Move) -> Packed:
    """A tap, or a loose run's hop between twins, leaves it as it was."""
    taken = move.card and take_step(model, model.start, (BIT[move.card], move.to == HOME))
    return taken[0] if taken else model.start


def _blocked(position: Position, move: Move, better: Line) -> Card | None:
    """The first card that can no longer follow the better plan, or a twin that lost its place."""
    model = BlindModel(Sight.of(position))
    state = _state_after(model, move)
    if not move.card:
        state = (*state[:4], len(position.play(move).waste))
    for later in better:
        up, locked, _, _, _ = state
        if later.card and later.card != move.card:
            card = BIT[later.card]
            if taken := take_step(model, state, (card, later.to == HOME)):
                state = taken[0]
            elif later.to == HOME or not card & up & ~locked:
                return later.card
    _, locked, _, _, _ = model.start
    twin = PAIR[BIT[move.card]] & ~BIT[move.card] & locked if move.card and move.to != HOME else 0
    return CARD.get(twin)
