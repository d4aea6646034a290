"""Tells skill from luck. A move is judged before its card turns, and the rest is luck."""

from collections.abc import Generator, Set
from enum import StrEnum, auto
from itertools import product
from typing import NamedTuple

from engine.cards import Card
from engine.moves import HOME, Line, Move
from engine.position import Position
from solver.bits import BIT, CARD, PAIR, mask_of
from solver.fair.chances import Foresight, Rated, chance_of, rated, rivals
from solver.fair.options import BlindModel, Option
from solver.fair.player import Advice, advising, choosing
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
    awaited: Card | None = None  # An unseen stock card that a much better plan needed.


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
        self._open: dict[Packed, Advice] = {}

    def chance(
        self, position: Position, *, deep: bool = False, without: Set[Card] = frozenset()
    ) -> Generator[None, None, float]:
        """Of the best plan that moves none of those cards."""
        if (sight := Sight.of(position)).is_open:
            if (state := BlindModel(sight).root()) not in self._open:
                self._open[state] = yield from advising(sight, quick=True)
            advice = self._open[state]
            return 0.0 if any(move.card in without for move in advice.moves) else advice.chance
        model, options = yield from self._options_without(sight, without)
        if deep:
            options = yield from self._foresight.of_all(model, model.table(), rivals(options))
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
        if (sight := Sight.of(self._start)).is_open:
            return (yield from self.chance(self._start))
        _, options = yield from self._options_without(sight, frozenset())
        return min(options, key=lambda each: len(each.option.plays)).chance if options else 0.0

    def second_look(
        self, made: int, judgement: Judgement, chosen: float, unseen: Set[Card]
    ) -> Generator[None, None, Judgement]:
        """A loss counts only against a plan of seen cards, and as far as a deeper look confirms."""
        position, move = self._start.after(self._moves[:made]), self._moves[made]
        loss = (yield from self.chance(position, without=unseen)) - chosen
        if loss < NOISE:
            plan = yield from self._plan(position, deep=False)
            needed = [later.card for later in plan if later.card in unseen]
            is_large = judgement.before - chosen >= MISTAKE
            return judgement._replace(awaited=needed[-1] if needed and is_large else None)
        best = yield from self.chance(position, deep=True, without=unseen)
        loss = min(loss, best - (yield from self.chance_after(position, move, deep=True)))
        if loss < NOISE or (yield from self._is_fair_players_move(made)):
            return judgement
        better = yield from self._plan(position, deep=True, without=unseen)
        if loss < min(MISTAKE, judgement.before / 2) or better[:1] == (move,):
            return judgement._replace(loss=loss)
        blocked = _blocked(position, move, better)
        return judgement._replace(loss=loss, mark=Mark.MISTAKE, better=better, blocked=blocked)

    def _is_fair_players_move(self, made: int) -> Generator[None, None, bool]:
        """As planned just before it, or at the start."""
        for deep, since in product((False, True), {made, 0}):
            plan = yield from self._plan(self._start.after(self._moves[:since]), deep=deep)
            if plan[: made + 1 - since] == self._moves[since : made + 1]:
                return True
        return False

    def _plan(
        self, position: Position, *, deep: bool, without: Set[Card] = frozenset()
    ) -> Generator[None, None, Line]:
        if (sight := Sight.of(position)).is_open:
            return (yield from advising(sight, quick=not deep)).moves
        model, options = yield from self._options_without(sight, without)
        return (yield from choosing(sight, model, options, self._foresight if deep else None)).moves

    def _options_without(
        self, sight: Sight, cards: Set[Card]
    ) -> Generator[None, None, tuple[BlindModel, list[Rated]]]:
        model = BlindModel(sight)
        if (table := model.table()).state not in self._options:
            self._options[table.state] = yield from rated(model, table)
        barred = mask_of(cards)
        return model, [r for r in self._options[table.state] if not r.option.moves_any(barred)]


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
