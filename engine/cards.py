"""Cards, and their two-letter notation."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from engine.causes import Cause
from engine.errors import ReadError, quoted

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
_MOST_NAMED = 6  # Missing cards, in a message.


class Card(NamedTuple):
    rank: int
    suit: str

    @property
    def red(self) -> bool:
        return self.suit in "DH"

    def fits_on(self, other: "Card") -> bool:
        """Whether this card may sit on `other` in a column."""
        return self.rank + 1 == other.rank and self.red != other.red

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit if self.rank else "??"

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _BY_NAME[text.upper()]
        except KeyError:
            raise ReadError(Cause.NOT_A_CARD(text=quoted(text))) from None


Cards = tuple[Card, ...]

# Deal numbers and codes are shuffles of this order, so it can never change.
FULL_DECK: Cards = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
UNKNOWN = Card(0, "?")  # Written for a face-down card. No position that is played has one.
_BY_NAME = {str(card): card for card in FULL_DECK}


def check_complete(cards: Iterable[Card]) -> None:
    """Refuse anything but the 52 cards, once each."""
    counts = Counter(cards)
    faults = [
        Cause.CARD_TWICE(card=card) if count == 2 else Cause.CARD_MANY_TIMES(card=card, count=count)
        for card, count in counts.items()
        if count > 1 and card != UNKNOWN
    ][:3]
    missing = [str(card) for card in FULL_DECK if card not in counts]
    if UNKNOWN in counts:
        missing = []
        if not faults and counts.total() == len(FULL_DECK):
            faults.append(Cause.UNKNOWN_CARD())
    if len(missing) > _MOST_NAMED:
        named, others = ", ".join(missing[:_MOST_NAMED]), len(missing) - _MOST_NAMED
        faults.append(Cause.MANY_CARDS_MISSING(cards=named, count=others))
    elif len(missing) > 1:
        faults.append(Cause.CARDS_MISSING(cards=", ".join(missing)))
    elif missing:
        faults.append(Cause.CARD_MISSING(card=missing[0]))
    if counts.total() != len(FULL_DECK):
        faults.insert(0, Cause.WRONG_CARD_COUNT(count=counts.total()))
    if faults:
        raise ReadError(*faults)
