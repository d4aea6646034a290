"""Cards as people type them, and as ShootMe's solvers number them."""

import re

from engine.cards import KING, SUITS, UNKNOWN, Card, Cards
from engine.causes import Cause
from engine.errors import ReadError, quoted
from engine.peer_deals import peer_deck

_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS")
_SEPARATORS = re.compile("[\\s,;|\"'`\\[\\]()\u2018\u2019\u201c\u201d]+")
_CARD = re.compile(r"(10|[2-9ATJQK])([CDHS])|\?\?", re.IGNORECASE | re.ASCII)
_NUMBERED_RANK = re.compile("(1[1-3]?)([CDHS])", re.IGNORECASE | re.ASCII)


def words_of(text: str) -> list[str]:
    """Up to any comment."""
    return list(filter(None, _SEPARATORS.split(text.partition("#")[0])))


def read_cards(text: str) -> Cards:
    words = words_of(text)
    if words and all(word.isascii() and word.isdigit() for word in words):
        return _numbered_cards(words)
    cards = []
    for word in words:
        plain, start = word.translate(_SYMBOLS), 0
        while start < len(word):
            if not (match := _CARD.match(plain, start)):
                culprit = (
                    word[start : start + 2] if len(word) >= 20 and is_mostly_cards(word) else word
                )
                raise ReadError(Cause.NOT_A_CARD(text=quoted(culprit)))
            cards.append(Card.parse(match[0].replace("10", "T")) if match[1] else UNKNOWN)
            start = match.end()
    return tuple(cards)


def read_deck(text: str) -> Cards:
    """Its cards, or the name of another program's deal."""
    return peer_deck(text) or read_cards(text)


def foundations_of(cards: list[Card]) -> tuple[int, ...]:
    """The top rank of each suit, from all the cards that are home."""
    tops = dict.fromkeys(SUITS, 0)
    for card in sorted(cards):
        if card == UNKNOWN:
            raise ReadError(Cause.UNKNOWN_CARD())
        if card.rank == tops[card.suit]:
            raise ReadError(Cause.CARD_TWICE(card=card))
        if card.rank != tops[card.suit] + 1:
            lacking = Card(tops[card.suit] + 1, card.suit)
            raise ReadError(Cause.FOUNDATION_GAP(card=card, lacking=lacking))
        tops[card.suit] = card.rank
    return tuple(tops.values())


def read_card(text: object) -> Card:
    """Solvitaire may give any rank as a number."""
    if isinstance(text, str) and (match := _NUMBERED_RANK.fullmatch(text)):
        return Card(int(match[1]), match[2].upper())
    cards = read_cards(text) if isinstance(text, str) and not text.isdigit() else ()
    if len(cards) != 1:
        raise ReadError(Cause.NOT_A_CARD(text=quoted(text)))
    return cards[0]


def is_cards(text: str) -> bool:
    try:
        return bool(read_cards(text))
    except ReadError:
        return False


def is_mostly_cards(text: str) -> bool:
    """Whether it was meant as cards, even if some are mistyped."""
    return sum(len(match[0]) for match in _CARD.finditer(text)) > len(text) / 2


def _numbered_cards(words: list[str]) -> Cards:
    """Three digits a card: the rank from 01 to 13, then the suit from 1 to 4."""
    cards = []
    for word in words:
        for start in range(0, len(word), 3):
            digits = word[start : start + 3]
            rank, suit = divmod(int(digits), 10)
            if len(digits) < 3 or not (1 <= rank <= KING and 1 <= suit <= len(SUITS)):
                raise ReadError(Cause.NOT_A_NUMBERED_CARD(text=quoted(digits)))
            cards.append(Card(rank, SUITS[suit - 1]))
    return tuple(cards)
