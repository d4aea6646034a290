"""Tells skill from luck. A move is judged before its card turns, and the rest is luck."""

from collections.abc import Generator, Set
from enum import StrEnum, auto
from typing import NamedTuple

from engine import Card, Line, Move, Position
from engine.moves import HOME
from engine.stock import taps_a_pass
from solver.bits import BIT, mask_of
from solver.fair.chances import Foresight, Rated, chance_of, rated
from solver.fair.counting import Counted
from solver.fair.drawing import model_of
from solver.fair.ideas import Diagnosis, diagnosis, trick_of
from solver.fair.options import BlindModel, Option
from solver.fair.player import Advice, advice_of, advising
from solver.fair.replay import blind
from solver.fair.sight import Sight
from solver.fair.ways import MOST_RIVALS, Way, weighing
from solver.lines.moves import moves_of
from solver.lines.steps import take_step
from solver.model import Packed

SERIOUS = 0.08  # A smaller loss of chance is not looked into, unless it is half of the chance.
LUCK = 0.15
_BEYOND_DOUBT = 0.2  # To shut out a plan that is this much better needs no counting.


class Mark(StrEnum):
    NONE = ""
    GOOD_LUCK = auto()
    BAD_LUCK = auto()


class Mistake(NamedTuple):
    better: Line  # Up to the next card that turns over, or else to the win.
    loss: float  # Of chance. It is an estimate, and so only ranks mistakes.
    diagnosis: Diagnosis
    spoilt_the_last_way: bool = False
    is_a_miss: bool = False  # The player went round the stock, and did not find that plan.
    tally: Counted | None = None  # If it was shown by counting.


class Judgement(NamedTuple):
    """What the fair player makes of one move."""

    before: float  # The chance of winning.
    after: float
    is_a_choice: bool = False  # Some ways on from here were much better than others.
    mark: Mark = Mark.NONE
    mistake: Mistake | None = None
    doubt: Mistake | None = None  # It looks like one, but only counting can show that.
    is_counted: bool = False  # A doubt about it has been settled.


def judging(
    start: Position, moves: Line, unseen: set[Card]
) -> Generator[None, None, list[Judgement]]:
    """Only the last of the moves may turn a card. `unseen` is what the stock has yet to show."""
    judge, position, judgements = _Judge(start, moves), start, []
    idle = _start_of_giving_up(start, moves, unseen)
    for made, move in enumerate(moves):
        following = position.play(move)
        chances = yield from judge.chances(position)
        before, after = chances[0], (yield from judge.chances(following))[0]
        judgement = Judgement(before, after, is_a_choice=before - chances[-1] >= SERIOUS)
        chosen = yield from judge.chance_after(position, move)
        if _matters(before, before - chosen):
            found = yield from judge.mistake(made, chosen, unseen)
            is_exact = found and (not chosen or _is_plain(position, move, found))
            judgement = judgement._replace(mistake=found if is_exact else None)
            judgement = judgement._replace(doubt=None if is_exact else found)
        if position.turned_by(move) and not judgement.mistake:
            judgement = judgement._replace(mark=_luck(before, chosen, after))
        judgements.append(judgement)
        position, unseen = following, unseen - {*following.waste}
    if idle is not None and judgements[-1].after and not judgements[idle].mistake:
        miss = yield from judge.miss(idle)
        judgements[idle] = judgements[idle]._replace(mistake=miss, doubt=None)
    return judgements


def _luck(before: float, chosen: float, after: float) -> Mark:
    """It must show in the figures that the player sees, too."""
    if after - chosen >= LUCK and after - before >= SERIOUS:
        return Mark.GOOD_LUCK
    return Mark.BAD_LUCK if chosen - after >= LUCK and before - after >= SERIOUS else Mark.NONE


def _matters(chance: float, loss: float) -> bool:
    return loss >= SERIOUS or loss > chance / 2


def _is_plain(position: Position, move: Move, found: Mistake) -> bool:
    """Whether a move shut out a far better plan for nothing. One that turns a card is a trade."""
    is_far_worse = found.diagnosis.shut and found.loss >= _BEYOND_DOUBT
    return bool(is_far_worse) and not position.turned_by(move)


def _start_of_giving_up(position: Position, moves: Line, unseen: set[Card]) -> int | None:
    """If they end with a pass through a stock that had been seen, the moves before those taps."""
    made = next((n for n in range(len(moves), 0, -1) if moves[n - 1].card), 0)
    for move in moves[:made]:
        unseen = unseen - {*(position := position.play(move)).waste}
    has_gone_round = len(moves) - made >= (2 if unseen else 1) * taps_a_pass(position)
    return made if position.can_tap_stock and position.face_down and has_gone_round else None


class _Judge:
    def __init__(self, start: Position, moves: Line) -> None:
        self._start, self._moves = start, moves
        self._foresight = Foresight()
        self._options: dict[Packed, list[Rated]] = {}  # Most taps change nothing that matters.
        self._open: dict[Packed, Advice] = {}
        self._chances: dict[Position, list[float]] = {}

    def chances(self, position: Position) -> Generator[None, None, list[float]]:
        """Of each option, the best first. With none, it is a single 0."""
        if position not in self._chances:
            self._chances[position] = yield from self._chances_afresh(position)
        return self._chances[position]

    def _chances_afresh(self, position: Position) -> Generator[None, None, list[float]]:
        if (sight := Sight.of(position)).is_open:
            if (state := model_of(sight).root()) not in self._open:
                self._open[state] = yield from advising(sight, quick=True)
            return [self._open[state].chance]
        _, options = yield from self._rated(sight)
        return [chance for chance, _ in options] or [0.0]

    def chance_after(
        self, position: Position, move: Move, *, deep: bool = False
    ) -> Generator[None, None, float]:
        """With any card that the move turns still unseen."""
        sight, following = Sight.of(position), position.play(move)
        if sight.is_open or not (position.turned_by(move) or deep):
            return (yield from self.chances(following))[0]
        if not position.turned_by(move):
            model, options = yield from self._rated(Sight.of(following))
        else:
            model = model_of(sight)
            assert move.card
            taken = take_step(model, model.start, (BIT[move.card], move.to == HOME))
            assert taken
            option = Option(model.settled(taken[0]), ((0.0, BIT[move.card], 0, 0),))
            options = [Rated(chance_of(model, model.table(), option), option)]
        if not deep:
            return options[0].chance
        best = 0.0
        for each in options[:2]:
            best = max(
                best, (yield from self._foresight.next_chance(model, model.table(), each.option))
            )
        return best

    def mistake(
        self, made: int, chosen: float, unseen: Set[Card]
    ) -> Generator[None, None, Mistake | None]:
        """In Draw 3 a pass is free, so there a play is judged against unseen cards too."""
        position, played = self._start.after(self._moves[:made]), self._moves[made:]
        barred = frozenset() if position.draw == 3 and played[0].card else unseen
        better, chance, option = yield from self._best_plan(position, barred)
        if not (chance and _matters(chance, loss := chance - chosen)) or better[0] == played[0]:
            return None
        named = diagnosis(blind(position) if option else position, played, better, unseen)
        found = Mistake(better, loss, named, bool(option) and not chosen)
        if option and chosen and not _is_plain(position, played[0], found):
            model = model_of(Sight.of(position))
            further = yield from self._foresight.next_chance(model, model.table(), option)
            loss = min(
                loss, further - (yield from self.chance_after(position, played[0], deep=True))
            )
        if not _matters(chance, loss) or (yield from self._is_advised(made)):
            return None
        return found._replace(loss=loss)

    def miss(self, made: int) -> Generator[None, None, Mistake | None]:
        position = self._start.after(self._moves[:made])
        way, chance, _ = yield from self._best_plan(position, frozenset())
        return Mistake(way, chance, trick_of(position, way), is_a_miss=True) if way else None

    def _best_plan(
        self, position: Position, barred: Set[Card]
    ) -> Generator[None, None, tuple[Line, float, Option | None]]:
        """Of those that move no barred card. It has no option if every card is known."""
        if (sight := Sight.of(position)).is_open:
            advice = yield from advising(sight, quick=True)
            is_barred = any(move.card in barred for move in advice.moves)
            return advice.moves, 0.0 if is_barred else advice.chance, None
        model, options = yield from self._rated(sight)
        mask = mask_of(barred)
        options = [each for each in options if not each.option.moves_any(mask)]
        for way in (yield from weighing(model, options, None)):
            if not any(card & mask for card, _ in way.plan):
                return moves_of(sight.stand_in(), way.plan)[0], way.chance, way.option
        return (), 0.0, None

    def _is_advised(self, made: int) -> Generator[None, None, bool]:
        """Whether the moves so far are the start of the fair player's own plan."""
        if (sight := Sight.of(self._start)).is_open:
            return False
        model, options = yield from self._rated(sight)
        so_far = self._moves[: made + 1]

        def begins(way: Way) -> bool:
            return advice_of(sight, model, [way]).moves[: made + 1] == so_far

        ways = yield from weighing(model, options, None)
        if not any(map(begins, ways[:MOST_RIVALS])):
            return False
        return begins(ways[0]) or begins((yield from weighing(model, options, self._foresight))[0])

    def _rated(self, sight: Sight) -> Generator[None, None, tuple[BlindModel, list[Rated]]]:
        model = model_of(sight)
        if (table := model.table()).state not in self._options:
            self._options[table.state] = yield from rated(model, table)
        return model, self._options[table.state]
