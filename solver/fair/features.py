"""Describes an option as some 200 small patterns, each of which is the index of a learnt weight.

Nothing depends on a suit's name, so what is learnt of one suit holds for all. Any change here
needs new weights: see `tools.train`.
"""

from itertools import accumulate, count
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
from solver.fair.drawing import DrawingModel
from solver.fair.hopes import Hopes, hopes
from solver.fair.options import BlindModel, BlindTable, End, Option, face_down
from solver.model import PASS

# Where a card is.
HIDDEN, HOME, LOOSE, BASE, SHALLOW, DEEP, PLAYABLE, BURIED, NEAR = range(_PLACES := 9)
_LOCKED_OVER = [BASE, SHALLOW, SHALLOW, DEEP, DEEP, DEEP, DEEP]

# Where two twins are, in either order. A king's parents are 0 to 3 empty columns instead.
_BOTH = [[max(a, b) * (max(a, b) + 1) // 2 + min(a, b) for b in range(9)] for a in range(9)]
_TWO_PLACES, _PARENTS = 45, 49

_BAND = [0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2]  # By rank, from 0.
_INDEX = {card: card.bit_length() - 1 for card in CARD}
_ABOVE = [_INDEX.get(successors(card), 52) for card in sorted(CARD)]
_BELOW = [_ABOVE.index(index) if index > 3 else 52 for index in range(52)]
_UPWARDS = [  # Each card, and the next five of its suit.
    [*accumulate(range(5), lambda at, _: (*_ABOVE, 52)[at], initial=index)] for index in range(52)
]
_UNREAD = 5  # The readiness of a stock card that is unseen, or is not there.

_indices = count()


def _table(size: int, *sizes: int) -> list[Any]:
    """Nested lists that give each pattern an index of its own."""
    return [_table(*sizes) if sizes else next(_indices) for _ in range(size)]


_TWINS = _table(3, 13, _TWO_PLACES)
_FAMILY = _table(3, _TWO_PLACES, _PARENTS)
_IN_SUIT = _table(3, _PLACES, _PLACES, _PLACES)
_LOCKED_PARENTS = _table(7, 2, _PARENTS)
_LOCKED_RANK = _table(7, 3, 13)
_LOCKED_SUIT = _table(7, 5, 8)
_LOCKED_TWIN = _table(7, 3, _PLACES)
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
# Only for a player who has yet to see some of the stock, or whose passes can run out.
_NEXT_THREE = _table(3, _PLACES, _PLACES, _PLACES)
_WAY_HOME = _table(14, 7, 7)
_AHEAD_PLACE = _table(13, 6, 3)
_AHEAD_RANK = _table(13, 6, 13)
_AHEAD_RUN = _table(13, 6, 6, 6)
_UNSEEN = _table(2, 25, 8)
_HOPED_HOME = _table(2, 7, 26)
SIZE = next(_indices)


def features(model: BlindModel, table: BlindTable, option: Option) -> list[int]:
    up, locked, home, stock, waste = state = option.state
    hides, hidden = table.hides, face_down(state) | stock & model.unseen_stock
    left = min(sum(hides.values()), 21)
    phase = min(left // 7, 2)
    empty = min(empty_columns(up, locked) - (option.end is End.TURN), 3)  # One has an unseen card.
    stock_cards = [card for card in model.order if card & stock]
    playable, near = model.reach(stock, waste)
    covers = sum(hides) & locked
    hoped = hopes(model, state, locked & ~covers, empty > 0)

    where = [HOME] * 53  # The last stands in for what lies beyond an ace or a king.
    for card in stock_cards:
        where[_INDEX[card]] = PLAYABLE if card & playable else NEAR if card & near else BURIED
    for card in each(hidden):
        where[_INDEX[card]] = HIDDEN
    for card in each(up):
        where[_INDEX[card]] = _LOCKED_OVER[hides.get(card, 0)] if card & locked else LOOSE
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

    readiness = [_readiness(card & ~hidden, wanted, slots, hoped) for card in stock_cards]
    if model.per_tap == 3:
        found += _of_threes(stock_cards, readiness, playable | near, hoped)
    if isinstance(model, DrawingModel):
        found += _of_this_pass(stock_cards, readiness, waste % PASS)
        found += _of_the_way_home(where, wanted)
        is_drawing, hoped_home = option.end is End.DRAW, hoped.wanted.bit_count() - home.bit_count()
        found += [
            _UNSEEN[is_drawing][(stock & hidden).bit_count()][left // 3],
            _HOPED_HOME[is_drawing][home.bit_count() // 8][min(max(hoped_home, 0), 25)],
        ]
    helpful = hidden & (hoped.wanted | hoped.slots)
    return [
        *found,
        _TURNING[left][hides.get(option.card, 0)],
        _SPACE[left][empty][(KINGS & (covers | hidden | stock)).bit_count()],
        _STOCK_SIZE[left][(len(stock_cards) + 2) // 3],
        _FREEABLE[left][min(freeable, 21)],
        _HELPFUL[left][min(helpful.bit_count(), 21)],
        _SHUT[phase][(stock & ~hidden & ~hoped.opened).bit_count()][min(waste % PASS, 1)],
    ]


def _readiness(card: int, wanted: int, slots: int, hoped: Hopes) -> int:
    """How ready a stock card is to leave, and so bring others in reach. An unseen card is 0."""
    if card & (wanted | slots):
        return 0 if card & wanted else 1
    return 2 if card & hoped.wanted else 3 if card & hoped.slots else 4 if card else _UNREAD


def _of_threes(cards: list[int], readiness: list[int], in_reach: int, hoped: Hopes) -> list[int]:
    """Each card's place in the threes of a whole pass."""
    found, last, before_last = [], _UNREAD, _UNREAD
    for place, (card, ready) in enumerate(zip(cards, readiness, strict=True)):
        if ready != _UNREAD:
            beat = 3 if card & in_reach and place % 3 != 2 else place % 3
            found += [
                _STOCK_PLACE[beat][ready][4 * place // len(cards)],
                _STOCK_RANK[1 if card & hoped.opened else 0][ready][_INDEX[card] >> 2],
                _STOCK_RUN[beat][ready][last][before_last],
            ]
        last, before_last = ready, last
    return found


def _of_this_pass(cards: list[int], readiness: list[int], waste: int) -> list[int]:
    """How deep each card lies in the waste or, if it is yet to come, in its three."""
    found, above = [], [*readiness[1:], _UNREAD, _UNREAD]
    for place, ready in enumerate(readiness):
        if ready != _UNREAD:
            depth = min(waste - 1 - place, 9) if place < waste else 10 + (place - waste) % 3
            found += [
                _AHEAD_PLACE[depth][ready][place % 3],
                _AHEAD_RANK[depth][ready][_INDEX[cards[place]] >> 2],
                _AHEAD_RUN[depth][ready][above[place]][above[place + 1]],
            ]
    return found


def _of_the_way_home(where: list[int], wanted: int) -> list[int]:
    """For each suit, where its next cards are, and how far on the first unseen and buried ones."""
    found = []
    for card in each(wanted):
        index, rank = _INDEX[card], _INDEX[card] >> 2
        places = [where[each] for each in _UPWARDS[index]]
        hidden, buried = (places.index(each) if each in places else 6 for each in (HIDDEN, BURIED))
        found += [
            _NEXT_THREE[_BAND[rank]][places[0]][places[1]][places[2]],
            _WAY_HOME[rank][hidden][buried],
        ]
    return found
