"""The last pass through the stock, in a game in which progress is never lost.

As in the easy game, a card that has been face up or home stays usable as a parent. But the stock is
turned in order: a card can be played only while every card turned after it has been able to leave.
"""

from solver.bits import ACES, ALL, FIRST_TWINS, HIGH_PAIRS, KINGS, LOW_PAIRS
from solver.model import Model, Packed


def most_home(model: Model, state: Packed, cards: list[int], turned: int, draw: int) -> int:
    """No fewer cards than can really go home. Of the stock's `cards`, `turned` are in the waste."""
    exposed, locked, home, stock, _ = state
    usable, committed, waiting = exposed, exposed & ~locked, locked | stock
    bases, under, size = model.bases & locked, model.under, len(cards)
    buried = cards[:turned]  # The waste, less the cards that have been able to leave.
    opened = 0
    while waiting:
        while buried and not buried[-1] & waiting:
            opened |= buried.pop()
        in_reach = exposed | opened | (buried[-1] if buried else 0)
        children = committed << 4
        one_more = (usable | usable >> 1) & ~(children | children >> 1)
        both_more = usable & usable >> 1 & ~(children & children >> 1)
        roomy = ((one_more | both_more) & FIRST_TWINS) * 0b11
        has_space = (bases & waiting | committed & KINGS).bit_count() < 7
        slots = roomy >> 4 | KINGS if has_space else roomy >> 4
        wanted = (home & LOW_PAIRS) << 6 | (home & HIGH_PAIRS) << 2 | ACES
        going_home = wanted & in_reach & ~(home | usable & ~roomy)
        placed = slots & (in_reach & waiting | (home | opened) & ~usable)
        if not (going_home or placed):
            if turned >= size:
                return home.bit_count()
            buried += cards[turned : turned + draw]
            turned += draw
            continue
        home |= going_home
        committed &= ~going_home
        usable |= placed
        leaving = (going_home | placed) & waiting
        waiting ^= leaving
        leaving &= locked
        while leaving:
            card = leaving & -leaving
            leaving ^= card
            uncovered = under[card]
            exposed |= uncovered
            usable |= uncovered
            if uncovered & KINGS & model.bases:  # It is loose, and keeps its column.
                committed |= uncovered
                waiting &= ~uncovered
    return ALL.bit_count()
