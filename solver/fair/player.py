"""The fair player's advice, and whole games played by it."""

from collections.abc import Generator, Iterable, Set
from dataclasses import dataclass
from itertools import count

from engine import Card, Line, Position
from engine.cards import FULL_DECK
from engine.moves import DRAW
from engine.stock import taps_a_pass
from solver.fair.chances import Foresight, rated
from solver.fair.drawing import DrawingModel, model_of
from solver.fair.options import BlindModel, End
from solver.fair.plans import with_steps_in_passing
from solver.fair.sight import Sight
from solver.fair.ways import MOST_RIVALS, Way, weighing
from solver.fair.weights import Skill, learnt
from solver.lines.moves import moves_of
from solver.model import Plan
from solver.most_home import sending_most_home
from solver.solving import Polish, result_of, winning_within

_ENDGAME_SLICES = 20_000
_LIMITED_ENDGAME_SLICES = 100  # For a win, and then as many for the most cards.


@dataclass(frozen=True)
class Advice:
    moves: Line = ()  # Up to the next card that is shown, or else to the best finish.
    chance: float = 0.0
    others: tuple[Line, ...] = ()  # The next best plans, and each move that turns a card at once.
    cards: float | None = None  # Under a limit on passes: how many it expects to have at home.


def advise(position: Position, quick: bool = False, unseen: Iterable[Card] = ()) -> Advice:
    """What to play without knowing the face-down cards, or the stock cards that are `unseen`.

    `quick` does not look a card further.
    """
    return result_of(advising(Sight.of(position, frozenset(unseen)), quick=quick))


def advising(sight: Sight, *, quick: bool = False) -> Generator[None, None, Advice]:
    if sight.is_open:
        return (yield from _solved(sight, Polish.TIDY if quick else Polish.SHORT))
    model = model_of(sight)
    options = yield from rated(model, model.table())
    foresight = None if quick or isinstance(model, DrawingModel) else Foresight()
    return advice_of(sight, model, (yield from weighing(model, options, foresight)))


def quick_plan(sight: Sight, *, is_hurried: bool) -> Generator[None, None, Line]:
    model = model_of(sight).hurried() if is_hurried else model_of(sight)
    ways = yield from weighing(model, (yield from rated(model, model.table())), None)
    return advice_of(sight, model, ways[:1]).moves


def advice_of(sight: Sight, model: BlindModel, ways: list[Way]) -> Advice:
    if not ways:
        return Advice(cards=float(sum(sight.foundations)) if sight.passes else None)
    chance, option, plan, _, is_obvious = ways[0]
    plan = plan if is_obvious else with_steps_in_passing(model, model.table(), option, plan)
    others = (way for rank, way in enumerate(ways[1:], 1) if rank < MOST_RIVALS or way.is_obvious)
    best = line_for(sight, plan, option.end)
    rest = tuple(filter(None, (line_for(sight, way.plan, way.option.end) for way in others)))
    if not sight.passes:
        return Advice(best, chance, rest)
    wins = 0.0 if option.end is End.STOP else learnt(sight.draw, Skill.LIMITED).chance(chance)
    return Advice(best, wins, rest, chance * len(FULL_DECK))


def line_for(sight: Sight, plan: Plan, end: End) -> Line:
    line, after = moves_of(sight.stand_in(), plan)
    taps = (DRAW,) * 2 * taps_a_pass(after) if end is End.DRAW else ()
    return sight.until_news(line + taps)


def playing_out(
    position: Position, *, quick: bool = False, unseen: Set[Card] = frozenset()
) -> Generator[None, None, list[Advice]]:
    """Each piece of advice, in a game played on the engine. It is won unless the last is empty."""
    given = []
    while not position.won:
        given.append(advice := (yield from advising(Sight.of(position, unseen), quick=quick)))
        if not advice.moves:
            break
        position = position.after(advice.moves)
        unseen = unseen - {*position.waste}
        yield
    return given


def cards_sent_home(position: Position, unseen: Set[Card]) -> Generator[None, None, int]:
    given = yield from playing_out(position, quick=True, unseen=unseen)
    return sum(position.after(move for advice in given for move in advice.moves).foundations)


def _solved(sight: Sight, polish: Polish) -> Generator[None, None, Advice]:
    """A move that turns the last card comes first, if it wins."""
    position, deck = sight.stand_in(), float(len(FULL_DECK)) if sight.passes else None
    slices = _LIMITED_ENDGAME_SLICES if sight.passes else _ENDGAME_SLICES
    for move in filter(position.turned_by, position.legal_moves()):
        if (yield from winning_within(position.play(move), slices, Polish.NONE)):
            return Advice((move,), 1.0, cards=deck)
    line = yield from winning_within(position, slices, polish)
    if line or position.won or not sight.passes:
        return Advice(sight.until_news(line), float(bool(line) or position.won), cards=deck)
    line, cards, _ = yield from sending_most_home(position, slices, count().__next__)
    return Advice(sight.until_news(line), float(cards == deck), cards=float(cards))
