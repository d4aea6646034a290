"""How many cards a player sends home who follows every hint, with Never peek."""

from collections.abc import Generator
from itertools import count

from engine import Position
from solver.fair.plain import plainest
from solver.fair.player import advising
from solver.fair.sight import Sight
from solver.most_home import sending_most_home

_LAST_SLICES = 100


def finding_par(position: Position) -> Generator[None, None, int]:
    unseen = {*position.stock}
    while not position.won:
        sight = Sight.of(position, unseen)
        if not (plan := plainest(sight, (yield from advising(sight))).moves):
            break
        position = position.after(plan)
        unseen -= {*position.waste}
        yield
    if position.passes or position.won:
        return sum(position.foundations)
    # With no limit it plays only to win. It stops where no card can turn, so this does not peek.
    return (yield from sending_most_home(position, _LAST_SLICES, count().__next__)).cards
