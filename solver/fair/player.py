"""The fair player's advice, and whole games played by it."""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import count

from engine.moves import Line
from engine.position import Position
from solver.fair.chances import Foresight, Rated, rated, rivals
from solver.fair.options import BlindModel
from solver.fair.plans import effort, needed_steps, with_steps_in_passing
from solver.fair.sight import Sight
from solver.lines.moves import moves_of
from solver.solving import Polish, Solving, result_of

AS_GOOD = 0.003  # Of options whose chances are this close, the one with the least effort is taken.
_MOST_COMPARED = 4
_ENDGAME_SLICES = 20_000  # Counted in place of seconds, so that advice is the same everywhere.


@dataclass(frozen=True)
class Advice:
    moves: Line = ()  # Up to the next card that turns over, or else to the win.
    chance: float = 0.0


def advise(position: Position, quick: bool = False) -> Advice:
    """What to play without knowing the face-down cards. `quick` does not look a card further."""
    return result_of(advising(Sight.of(position), quick=quick))


def advising(sight: Sight, *, quick: bool = False) -> Generator[None, None, Advice]:
    if sight.is_open:
        return (yield from _solved(sight.stand_in(), Polish.TIDY if quick else Polish.SHORT))
    model = BlindModel(sight)
    options = yield from rated(model, model.table())
    return (yield from choosing(sight, model, options, None if quick else Foresight()))


def choosing(
    sight: Sight, model: BlindModel, options: list[Rated], foresight: Foresight | None
) -> Generator[None, None, Advice]:
    if not options:
        return Advice()
    table = model.table()
    if foresight and len(contenders := rivals(options)) > 1:
        options = yield from foresight.of_all(model, table, contenders)
    least = options[0].chance - AS_GOOD
    equals = [each for each in options[:_MOST_COMPARED] if each.chance >= least]
    plans = [(needed_steps(model, option), option, chance) for chance, option in equals]
    plan, option, chance = min(plans, key=lambda each: effort(model, each[0]))
    plan = with_steps_in_passing(model, table, option, plan)
    return Advice(moves_of(sight.stand_in(), plan)[0], chance)


def playing_out(position: Position, *, quick: bool = False) -> Generator[None, None, list[Advice]]:
    """Each piece of advice, in a game played on the engine. It is won unless the last is empty."""
    given = []
    while not position.won:
        given.append(advice := (yield from advising(Sight.of(position), quick=quick)))
        if not advice.moves:
            break
        position = position.after(advice.moves)
    return given


def winning_fairly(position: Position) -> Generator[None, None, bool]:
    return all(advice.moves for advice in (yield from playing_out(position)))


def _solved(position: Position, polish: Polish) -> Generator[None, None, Advice]:
    solving = Solving(position, _ENDGAME_SLICES, count().__next__, polish=polish)
    yield from solving.slices()
    line = solving.solution.moves
    if line and position.face_down:
        line = line[: next(n for n in count(1) if not position.after(line[:n]).face_down)]
    return Advice(line, float(bool(line) or position.won))
