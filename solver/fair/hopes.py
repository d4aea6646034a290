"""What the cards in sight could do for each other, if none got in another's way."""

from typing import NamedTuple

from solver.bits import ACES, ALL, KINGS, bare_pairs, successors
from solver.fair.options import BlindModel
from solver.model import Packed


class Hopes(NamedTuple):
    moved: int  # Locked and stock cards that could leave their places.
    wanted: int  # Cards that could then go home.
    slots: int  # Cards that could then be put on a column.
    opened: int  # Stock cards that could come to the top of the waste.


def hopes(model: BlindModel, state: Packed, bases: int, has_space: bool) -> Hopes:
    """`bases` are the locked cards that hide nothing."""
    up, locked, home, stock, waste = state
    placed_for_good = up & ~locked  # Each takes up a parent until it goes home.
    openings = model.openings(stock, waste)
    usable, moved, opened = up, 0, openings[0]
    while True:
        roomy = bare_pairs(usable, ~placed_for_good)
        slots = roomy >> 4 | (KINGS if has_space or moved & bases else 0)
        wanted = (successors(home) | ACES) & ALL
        going_home = wanted & ~home & (up & roomy | opened)
        placed = slots & (locked | opened | home) & ~(usable & moved | up & ~locked)
        if not (going_home or placed):
            return Hopes(moved & (locked | stock), wanted, slots, opened)
        home |= going_home
        placed_for_good &= ~going_home
        usable |= placed
        moved |= going_home | placed
        if opened != stock:
            opened = openings[moved & stock]
