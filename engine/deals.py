"""Shuffles, and the numbers and codes that name them. Every algorithm here is frozen."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from itertools import islice
from math import factorial
from typing import NamedTuple

from engine.cards import FULL_DECK, SUITS, Card, Cards, check_complete
from engine.causes import Cause
from engine.errors import ReadError, quoted
from engine.peer_deals import peer_deck
from engine.position import Column, Position, read_passes
from engine.rules import Rules

RandomBelow = Callable[[int], int]  # Uniform in range(n), as `secrets.randbelow` is.

LAST_NUMBER = 2**32 - 1
ORDERS = factorial(len(FULL_DECK))
CODE_LENGTH = 46
_POSITION_CODE_LENGTH = CODE_LENGTH + 16
_CODE_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32.
_LOOKALIKES = str.maketrans("OIL", "011", "- ")
_WORD = 2**64
_RESULT = re.compile(r"(\d{1,6})(?:\.(\d{1,9}))?(\.u)?", re.ASCII)


class Kind(StrEnum):
    """Where a deal came from, and so what may be promised about it."""

    WINNABLE = "winnable"
    SHUFFLE = "shuffle"
    SHARED = "shared"
    DAILY = "daily"


class Result(NamedTuple):
    """How a deal was won. In a link it is "120.205.u", and nothing vouches for it."""

    moves: int
    seconds: int | None  # None from a player who hides the clock.
    unaided: bool

    @staticmethod
    def parse(text: str) -> "Result":
        if not (found := _RESULT.fullmatch(text)):
            raise ReadError(Cause.BAD_RESULT(text=quoted(text)))
        moves, seconds, unaided = found.groups()
        return Result(int(moves), int(seconds) if seconds else None, bool(unaided))

    def __str__(self) -> str:
        seconds = "" if self.seconds is None else f".{self.seconds}"
        return f"{self.moves}{seconds}.u" if self.unaided else f"{self.moves}{seconds}"


@dataclass(frozen=True)
class Deal:
    rules: Rules
    kind: Kind
    name: str  # A number or a code.
    start: Position
    grade: str | None = None  # Of a winnable deal that was dealt here.
    day: date | None = None  # Of a daily deal.
    to_beat: Result | None = None  # Of whoever sent its link.

    @property
    def is_fresh(self) -> bool:
        """Whether it starts with a newly dealt table, and not in mid-game."""
        return len(self.name) <= CODE_LENGTH

    @property
    def is_numbered(self) -> bool:
        return len(self.name) < CODE_LENGTH

    @staticmethod
    def named(name: str, rules: Rules, kind: Kind) -> "Deal":
        """The deal with this number or code, or with another program's number."""
        if deck := peer_deck(name):
            return Deal.of_deck(deck, rules, kind)
        bare = name.strip()
        if len(bare) > CODE_LENGTH // 2:
            return Deal.of_position(_position_of_code(bare, rules.draw), rules, kind)
        if not bare.removeprefix("-").isdecimal():
            raise ReadError(Cause.NOT_A_NUMBER_OR_CODE(text=quoted(name)))
        start = Position.deal(numbered_deck(int(bare)), rules.draw, rules.passes)
        return Deal(rules, kind, str(int(bare)), start)

    @staticmethod
    def of_deck(deck: Cards, rules: Rules, kind: Kind) -> "Deal":
        return Deal(rules, kind, _code_of_deck(deck), Position.deal(deck, rules.draw, rules.passes))

    @staticmethod
    def of_position(position: Position, rules: Rules, kind: Kind) -> "Deal":
        """The deal that starts at a position, whose draw mode and passes outrank those of `rules`.

        A mid-game position's code goes on with the size of each pile, and any passes left.
        """
        rules = rules.in_draw(position.draw)
        rules = rules._replace(passes=rules.passes or position.passes)
        deal = Deal.of_deck(position.dealing_order(), rules, kind)
        start = replace(position, passes=position.passes or rules.passes)
        if deal.start == start:
            return deal
        sizes = [len(part) for column in position.columns for part in column]
        sizes += [len(position.stock), len(position.waste), *filter(None, [position.passes])]
        return Deal(rules, kind, deal.name + "".join(_CODE_DIGITS[n] for n in sizes), start)


def shuffled_deck(random_below: RandomBelow) -> Cards:
    """One of the 52! orders, all equally likely."""
    return _nth_order(random_below(ORDERS))


def numbered_deck(number: int) -> Cards:
    """The deck of a deal number, in dealing order."""
    if not 1 <= number <= LAST_NUMBER:
        raise ReadError(Cause.NUMBER_OUT_OF_RANGE(last=str(LAST_NUMBER), number=str(number)))
    words = _mixed_words(number)
    left = list(FULL_DECK)
    deck: list[Card] = []
    while left:
        word = next(words)
        if word < _WORD - _WORD % len(left):  # The last, partial span would favour low cards.
            deck.append(left.pop(word % len(left)))
    return tuple(deck)


def _mixed_words(seed: int) -> Iterator[int]:
    """The SplitMix64 sequence of Steele, Lea and Flood."""
    while True:
        seed = (seed + 0x9E3779B97F4A7C15) % _WORD
        word = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        word = (word ^ word >> 27) * 0x94D049BB133111EB % _WORD
        yield word ^ word >> 31


def _nth_order(index: int) -> Cards:
    left = list(FULL_DECK)
    deck = []
    while left:
        index, choice = divmod(index, len(left))
        deck.append(left.pop(choice))
    return tuple(deck)


def _code_of_deck(deck: Cards) -> str:
    check_complete(deck)
    left = list(FULL_DECK)
    index, weight = 0, 1
    for card in deck:
        index += weight * left.index(card)
        weight *= len(left)
        left.remove(card)
    return "".join(_CODE_DIGITS[index >> 5 * place & 31] for place in range(CODE_LENGTH))[::-1]


def _position_of_code(code: str, draw: int) -> Position:
    digits = code.upper().translate(_LOOKALIKES)
    if len(digits) not in (CODE_LENGTH, _POSITION_CODE_LENGTH, _POSITION_CODE_LENGTH + 1):
        raise ReadError(Cause.CODE_LENGTH(length=CODE_LENGTH, count=len(digits)))
    if stray := [digit for digit in digits if digit not in _CODE_DIGITS]:
        raise ReadError(Cause.CODE_CHARACTER(text=quoted(stray[0])))
    values = [_CODE_DIGITS.index(digit) for digit in digits]
    index = sum(value << 5 * place for place, value in enumerate(values[:CODE_LENGTH][::-1]))
    if index >= ORDERS:
        raise ReadError(Cause.NO_SUCH_CODE())
    deck, sizes = _nth_order(index), values[CODE_LENGTH:]
    return _laid_out(deck, sizes, draw) if sizes else Position.deal(deck, draw)


def _laid_out(deck: Cards, sizes: list[int], draw: int) -> Position:
    cards = iter(deck)
    downs, ups = sizes[0:14:2], sizes[1:14:2]
    piles: list[Cards] = [()] * len(downs)
    for row in range(len(deck)):
        for index, (down, up) in enumerate(zip(downs, ups, strict=True)):
            piles[index] += tuple(islice(cards, row < down + up))
    split = zip(piles, downs, strict=True)
    columns = tuple(Column(pile[:down], pile[down:]) for pile, down in split)
    stock, waste = (tuple(islice(cards, size)) for size in sizes[14:16])
    home = [card.suit for card in cards]
    passes = read_passes(next(iter(sizes[16:]), None))
    return Position(draw, columns, stock, waste, tuple(map(home.count, SUITS)), passes).checked()
