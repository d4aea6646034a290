"""A game in which progress is never lost. If even this one cannot be won, the real one cannot.

A card that has once been face up, or home, stays usable as a parent and stays counted as home.
What is left of the real game is the *commitment*: a card put on a column holds its place there
until it goes home. It bars its twin from that parent, and pins the parent. Forgetting a commitment
only makes the game easier, so only those of the `honoured` cards are kept.
"""

from typing import NamedTuple

from solver.bits import ACES, FIRST_TWINS, KINGS, WANTED_AND_SAFE, each, pairs, successors
from solver.losses.openings import Openings
from solver.model import Model


class Progress(NamedTuple):
    exposed: int  # Column cards that have been face up.
    moved: int  # Locked and stock cards that have left their places.
    home: int
    usable: int  # As a parent.
    committed: int


class Standstill(NamedTuple):
    """Where only a new commitment can lead on."""

    progress: Progress
    slots: int  # Cards that have somewhere to go.
    pinned: int
    opened: int


class EasyGame:
    def __init__(self, model: Model) -> None:
        up, self._locked, home, self._stock, waste = model.root()
        self._under = model.under
        self._bases = sum(card for card in each(self._locked) if not model.under[card])
        self._openings = Openings(model, self._stock, waste)
        self.start = Progress(up, 0, home, up, up & ~self._locked)

    def run_on(self, progress: Progress, honoured: int) -> Standstill | None:
        """Make every move that needs no honoured commitment. None if that wins."""
        exposed, moved, home, usable, committed = progress
        locked, stock, bases = self._locked, self._stock, self._bases
        opened = self._openings[moved & stock]
        while locked & ~moved or stock & ~opened:
            children = committed << 4
            both = usable & usable >> 1 & FIRST_TWINS
            one_more = (usable | usable >> 1) & FIRST_TWINS & ~(children | children >> 1)
            roomy = (one_more | both & ~(children & children >> 1)) * 0b11
            empty = 7 - (bases & ~moved | committed & KINGS).bit_count()
            slots = roomy >> 4 | KINGS if empty > 0 else roomy >> 4
            pinned = usable & ~roomy
            in_reach = exposed | opened

            going_home = (successors(home) | ACES) & in_reach & ~(home | pinned)
            placed = in_reach & slots & (locked | stock) & ~moved
            if placed & honoured:
                # A commitment cannot bind once a parent is home and the twin is provided for.
                gone = home & usable
                twin_home = (home | home >> 1) << 4
                harmless = ((gone | gone >> 1) & (both | twin_home) & FIRST_TWINS) * 0b11 >> 4
                if empty + (committed & KINGS).bit_count() >= 4:
                    harmless |= KINGS
                placed &= harmless | ~honoured
            newly_usable = (placed | home & slots) & ~usable
            if not (going_home or placed or newly_usable):
                progress = Progress(exposed, moved, home, usable, committed)
                return Standstill(progress, slots, pinned, opened)

            home |= going_home
            committed &= ~going_home
            usable |= newly_usable
            if leaving := (going_home | placed) & (locked | stock) & ~moved:
                uncovered = 0
                for card in each(leaving & locked):
                    uncovered |= self._under[card]
                base_kings = uncovered & bases & KINGS
                exposed |= uncovered
                usable |= uncovered
                committed |= base_kings
                moved |= leaving | base_kings
                opened = self._openings[moved & stock]
        return None

    def commit(self, progress: Progress, card: int) -> Progress:
        exposed, moved, home, usable, committed = progress
        uncovered = self._under.get(card, 0)
        settled = card | uncovered & self._bases & KINGS
        usable |= card | uncovered
        return Progress(exposed | uncovered, moved | settled, home, usable, committed | settled)

    def choices(self, standstill: Standstill) -> int:
        """The cards worth committing. A stock card can wait until something needs it."""
        (exposed, moved, home, usable, _), slots, pinned, opened = standstill
        waiting = exposed & self._locked & ~moved
        in_stock = opened & ~moved
        links = in_stock | home & ~usable
        needed = pairs(waiting & ~slots) << 4 | pairs(pinned & WANTED_AND_SAFE[home][0])
        useful = newest = needed & links | in_stock & self._openings.keys_to(self._stock & ~opened)
        while newest:
            newest = pairs(newest & ~slots) << 4 & links & ~useful
            useful |= newest
        return (waiting | useful & in_stock) & slots
