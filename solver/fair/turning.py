"""The ways to turn a card, as moves. They rest on the cards in sight, so no luck is in them."""

from collections.abc import Iterator
from itertools import islice

from engine import Line, Position
from solver.fair.drawing import model_of
from solver.fair.plans import needed_steps
from solver.fair.replay import plays_in
from solver.fair.sight import Sight
from solver.lines.moves import moves_of

_MOST_COMPARED = 12


def ways_to_turn(position: Position) -> Iterator[Line]:
    """The shorter ones tend to come first. If there is none, no moves at all can turn a card."""
    model = model_of(sight := Sight.of(position))
    stand_in = sight.stand_in()
    for option in model.options(model.table()):
        yield moves_of(stand_in, needed_steps(model, option))[0]


def short_way(position: Position) -> Line:
    """It is empty if there is no way."""
    ways = islice(ways_to_turn(position), _MOST_COMPARED)
    return min(ways, key=lambda way: (plays_in(way), len(way)), default=())
