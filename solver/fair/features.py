"""Describes an option as some 200 small patterns, each of which is the index of a learnt weight.

Nothing depends on a suit's name, so what is learnt of one suit holds for all. Any change here
needs new weights: see `tools.train`.
"""

from itertools import count
from typing import Any

from solver.bits import (
    CARD,
    KINGS,
    SUIT_BELOW,
    WANTED_AND_SAFE,
    bare_pairs,
    each,
    empty_columns,
    pairs,
    successors,
)
from solver.fair.hopes import Hopes, hopes
from solver.fair.options import BlindModel, BlindTable, Option, unseen

# Where a card is.
HIDDEN, HOME, LOOSE, BASE, SHALLOW, DEEP, PLAYABLE, BURIED = range(8)
_LOCKED_OVER = [BASE, SHALLOW, SHALLOW, DEEP, DEEP, DEEP, DEEP]

# Where two twins are, in either order. A king's parents are 0 to 3 empty columns instead.
_BOTH = [[max(a, b) * (max(a, b) + 1) // 2 + min(a, b) for b in range(8)] for a in range(8)]
_TWO_PLACES, _PARENTS = 36, 40

_BAND = [0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2]  # By rank, from 0.
_INDEX = {card: card.bit_length() - 1 for card in CARD}
_ABOVE = [_INDEX.get(successors(card), 52) for card in sorted(CARD)]
_BELOW = [_ABOVE.index(index) if index > 3 else 52 for index in range(52)]

_indices = count()


def _table(size: int, *sizes: int) -> list[Any]:
    """Nested lists that give each pattern an index of its own."""
    return [_table(*sizes) if sizes else next(_indices) for _ in range(size)]


_TWINS = _table(3, 13, _TWO_PLACES)
_FAMILY = _table(3, _TWO_PLACES, _PARENTS)
_IN_SUIT = _table(3, 8, 8, 8)
_LOCKED_PARENTS = _table(7, 2, _PARENTS)
_LOCKED_RANK = _table(7, 3, 13)
_LOCKED_SUIT = _table(7, 5, 8)
_LOCKED_TWIN = _table(7, 3, 8)
_STOCK_PLACE = _table(4, 6, 4)
_STOCK_RANK = _table(2, 6, 13)
_STOCK_RUN = _table(4, 6, 6, 6)
_HIDDEN = _table(3, 16, 13)
_TURNING = _table(22, 7)
_SPACE = _table(22, 4, 5)
_STOCK_SIZE = _table(22, 9)
_FREEABLE = _table(22, 22)
_HELPFUL = _table(22, 22)
_SHUT = _table(3, 25, 2)
SIZE = next(_indices)


def features(model: BlindModel, table: BlindTable, option: Option) -> list[int]:
    up, locked, home, stock, waste = state = option.state
    hides, hidden = table.hides, unseen(state)
    left = min(hidden.bit_count(), 21)
    phase = min(left // 7, 2)
    empty = min(empty_columns(up, locked) - 1, 3)
    stock_cards = [card for card in model.order if card & stock]
    playable = stock if model.draw == 1 else model.playable(stock, waste)
    covers = sum(hides) & locked
    hoped = hopes(model, state, locked & ~covers)

    where = [HOME] * 53  # The last stands in for what lies beyond an ace or a king.
    for card in each(hidden):
        where[_INDEX[card]] = HIDDEN
    for card in each(up):
        where[_INDEX[card]] = _LOCKED_OVER[hides.get(card, 0)] if card & locked else LOOSE
    for card in stock_cards:
        where[_INDEX[card]] = PLAYABLE if card & playable else BURIED
    twins = [_BOTH[where[index]][where[index + 1]] for index in range(0, 52, 2)]
    parents = twins[2:] + [_TWO_PLACES + empty] * 2

    found = [_TWINS[phase][pair >> 1][twins[pair]] for pair in range(26)]
    found += [_FAMILY[_BAND[pair >> 1]][twins[pair]][parents[pair]] for pair in range(2, 26)]
    found += [
        _IN_SUIT[_BAND[index >> 2]][where[_BELOW[index]]][where[index]][where[_ABOVE[index]]]
        for index in range(52)
        if where[index] != HOME
    ]

    slots = bare_pairs(up, locked) >> 4 | (KINGS if empty else 0)
    wanted = WANTED_AND_SAFE[home][0]
    freeable = 0
    for card in each(locked):
        index, depth, below = _INDEX[card], hides.get(card, 0), SUIT_BELOW[card]
        soon = 2 if card & (slots | wanted) else 1 if card & hoped.moved else 0
        freeable += depth if soon else 0
        lower = (below & hidden).bit_count(), (below & ~home).bit_count()
        found += [
            _LOCKED_PARENTS[depth][min(soon, 1)][parents[index >> 1]],
            _LOCKED_RANK[depth][soon][index >> 2],
            _LOCKED_SUIT[depth][min(lower[0], 4)][min(lower[1], 7)],
            _LOCKED_TWIN[depth][soon][where[index ^ 1]],
        ]

    awaited = pairs(locked & ~hoped.moved) << 4
    for card in each(hidden):
        use = (
            (1 if card & hoped.wanted else 0)
            + (2 if card & hoped.slots else 0)
            + (4 if card & awaited else 0)
            + (8 if card & (slots | wanted) else 0)
        )
        found.append(_HIDDEN[phase][use][_INDEX[card] >> 2])

    if model.draw == 3:
        found += _stock_features(stock_cards, playable, wanted, slots, hoped)
    helpful = hidden & (hoped.wanted | hoped.slots)
    return [
        *found,
        _TURNING[left][hides[option.card]],
        _SPACE[left][empty][(KINGS & (covers | hidden | stock)).bit_count()],
        _STOCK_SIZE[left][(len(stock_cards) + 2) // 3],
        _FREEABLE[left][min(freeable, 21)],
        _HELPFUL[left][min(helpful.bit_count(), 21)],
        _SHUT[phase][(stock & ~hoped.opened).bit_count()][min(waste, 1)],
    ]


def _stock_features(
    cards: list[int], playable: int, wanted: int, slots: int, hoped: Hopes
) -> list[int]:
    """Whether each card is in reach, and how ready it is to leave and so bring others in reach."""
    found, last, before_last = [], 5, 5
    for place, card in enumerate(cards):
        if card & (wanted | slots):
            ready = 0 if card & wanted else 1
        else:
            ready = 2 if card & hoped.wanted else 3 if card & hoped.slots else 4
        beat = 3 if card & playable and place % 3 != 2 else place % 3
        found += [
            _STOCK_PLACE[beat][ready][4 * place // len(cards)],
            _STOCK_RANK[1 if card & hoped.opened else 0][ready][_INDEX[card] >> 2],
            _STOCK_RUN[beat][ready][last][before_last],
        ]
        last, before_last = ready, last
    return found
