"""Sets of cards as 52-bit masks.

Glossary, for the whole package:

twins       the two cards of one rank and colour; together they are a *pair*
parents     the two cards that a card may sit on; it is their *child*
home        on a foundation
wanted      next on its foundation
locked      face down, or the deepest face-up card of a column
loose       any other face-up card; a king at a column's base is loose too
bare        said of a pair with a face-up member that nothing sits on
worry back  to bring a card down from a foundation

Each rank has four bits. Twins are adjacent and the colours swap places from rank to rank, so a
card's parents are always the pair four bits higher.
"""

from collections.abc import Iterable, Iterator

from engine import Card
from engine.cards import FULL_DECK, SUITS

BIT = {
    card: 1 << 4 * (card.rank - 1) + 2 * ((card.rank + card.red) % 2) + (card.suit in "HS")
    for card in FULL_DECK
}
CARD = {bit: card for card, bit in BIT.items()}

ALL = (1 << 52) - 1
ACES = 0b1111
KINGS = ACES << 48
FIRST_TWINS = ALL // 0b11  # The lower bit of every pair.
LOW_PAIRS = ALL // 0b1111 * 0b0011
HIGH_PAIRS = LOW_PAIRS << 2


def mask_of(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


SUIT_MASKS = [mask_of(card for card in FULL_DECK if card.suit == suit) for suit in SUITS]


def each(mask: int) -> Iterator[int]:
    """The cards of a mask, from the lowest rank up."""
    while mask:
        card = mask & -mask
        mask ^= card
        yield card


def pairs(mask: int) -> int:
    """These cards and their twins."""
    return ((mask | mask >> 1) & FIRST_TWINS) * 0b11


def successors(mask: int) -> int:
    """The next card up in each card's suit. A king's falls outside ALL."""
    return (mask & LOW_PAIRS) << 6 | (mask & HIGH_PAIRS) << 2


def bare_pairs(up: int, locked: int) -> int:
    """The pairs with more members face up than loose children.

    Which twin a child sits on does not matter, since its run can hop to the bare one.
    """
    children = (up & ~locked) << 4
    one_more = (up | up >> 1) & ~(children | children >> 1)
    both_more = up & up >> 1 & ~(children & children >> 1)
    return ((one_more | both_more) & FIRST_TWINS) * 0b11


def empty_columns(up: int, locked: int) -> int:
    """A column in use starts its face-up cards with a locked card or a king."""
    return 7 - (up & (locked | KINGS)).bit_count()


PAIR = {card: pairs(card) for card in CARD}
SUIT_BELOW = {card: suit & card - 1 for suit in SUIT_MASKS for card in each(suit)}


class _Foundations(dict[int, tuple[int, int]]):
    """From the cards at home to (the wanted cards, those of them that are safe).

    A card is safe when it is at most 2 above both foundations of the other colour and at most 3
    above the other one of its own. Whatever might sit on it can then go home too, or be worried
    back later, so sending it home never loses (Keller's rule, proved by Blake and Gent).
    """

    def __missing__(self, home: int) -> tuple[int, int]:
        wanted = (successors(home) | ACES) & ALL & ~home
        clubs, diamonds, hearts, spades = [(home & suit).bit_count() for suit in SUIT_MASKS]
        black, red = min(clubs, spades), min(diamonds, hearts)
        highest = {False: min(red + 2, black + 3), True: min(black + 2, red + 3)}
        safe = sum(card for card in each(wanted) if CARD[card].rank <= highest[CARD[card].red])
        self[home] = wanted, safe
        return wanted, safe


WANTED_AND_SAFE = _Foundations()
