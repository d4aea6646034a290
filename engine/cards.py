"""Cards, and their two-letter notation."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from engine.errors import ReadError, quoted

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13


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
        return RANKS[self.rank - 1] + self.suit

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _BY_NAME[text.upper()]
        except KeyError:
            raise ReadError(f"{quoted(text)} is not a card") from None


Cards = tuple[Card, ...]

# Deal numbers and codes are shuffles of this order, so it can never change.
FULL_DECK: Cards = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
_BY_NAME = {str(card): card for card in FULL_DECK}


def check_complete(cards: Iterable[Card]) -> None:
    """Refuse anything but the 52 cards, once each."""
    counts = Counter(cards)
    faults = [
        f"{card} appears {'twice' if count == 2 else f'{count} times'}"
        for card, count in counts.items()
        if count > 1
    ][:3]
    if missing := [str(card) for card in FULL_DECK if card not in counts]:
        named = ", ".join(missing[:6]) + (f" and {len(missing) - 6} more" if missing[6:] else "")
        faults.append(f"{named} {'is' if len(missing) == 1 else 'are'} missing")
    if counts.total() != len(FULL_DECK):
        faults.insert(0, f"52 cards are needed, not {counts.total()}")
    if faults:
        raise ReadError("; ".join(faults))
