"""The fair player's advice, and whole games played by it."""

from collections.abc import Generator
from dataclasses import dataclass

from engine import Line, Position
from solver.fair.chances import Foresight, rated
from solver.fair.options import BlindModel
from solver.fair.plans import with_steps_in_passing
from solver.fair.sight import Sight
from solver.fair.ways import MOST_RIVALS, Way, weighing
from solver.lines.moves import moves_of
from solver.solving import Polish, result_of, winning_within

_ENDGAME_SLICES = 20_000


@dataclass(frozen=True)
class Advice:
    moves: Line = ()  # Up to the next card that turns over, or else to the win.
    chance: float = 0.0
    others: tuple[Line, ...] = ()  # The next best plans, and each move that turns a card at once.


def advise(position: Position, quick: bool = False) -> Advice:
    """What to play without knowing the face-down cards. `quick` does not look a card further."""
    return result_of(advising(Sight.of(position), quick=quick))


def advising(sight: Sight, *, quick: bool = False) -> Generator[None, None, Advice]:
    if sight.is_open:
        return (yield from _solved(sight.stand_in(), Polish.TIDY if quick else Polish.SHORT))
    model = BlindModel(sight)
    options = yield from rated(model, model.table())
    return advice_of(
        sight, model, (yield from weighing(model, options, None if quick else Foresight()))
    )


def advice_of(sight: Sight, model: BlindModel, ways: list[Way]) -> Advice:
    if not ways:
        return Advice()
    position, table = sight.stand_in(), model.table()
    chance, option, plan, _, is_obvious = ways[0]
    plan = plan if is_obvious else with_steps_in_passing(model, table, option, plan)
    others = (way for rank, way in enumerate(ways[1:], 1) if rank < MOST_RIVALS or way.is_obvious)
    best, *rest = (moves_of(position, each)[0] for each in (plan, *(way.plan for way in others)))
    return Advice(best, chance, tuple(rest))


def playing_out(position: Position, *, quick: bool = False) -> Generator[None, None, list[Advice]]:
    """Each piece of advice, in a game played on the engine. It is won unless the last is empty."""
    given = []
    while not position.won:
        given.append(advice := (yield from advising(Sight.of(position), quick=quick)))
        if not advice.moves:
            break
        position = position.after(advice.moves)
    return given


def _solved(position: Position, polish: Polish) -> Generator[None, None, Advice]:
    """A move that turns the last card comes first, if it wins."""
    for move in filter(position.turned_by, position.legal_moves()):
        if (yield from winning_within(position.play(move), _ENDGAME_SLICES, Polish.NONE)):
            return Advice((move,), 1.0)
    line = yield from winning_within(position, _ENDGAME_SLICES, polish)
    line = position.until_a_turn(line) if position.face_down else line
    return Advice(line, float(bool(line) or position.won))
