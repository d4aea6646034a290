"""Cards as people type them, and as ShootMe's solvers number them."""

import re

from engine.cards import KING, SUITS, UNKNOWN, Card, Cards
from engine.causes import Cause
from engine.errors import ReadError, quoted
from engine.peer_deals import peer_deck

_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS")
_GAP = "[\\s,;|\"'`\\[\\]()\u2018\u2019\u201c\u201d]"
_CARD = re.compile(r"(?:10|[2-9ATJQK])[CDHS♣♦♥♠♧♢♡♤]|\?\?", re.IGNORECASE | re.ASCII)
_ANY = f"(?a:{_CARD.pattern})"
_ROW = re.compile(rf"(?:{_GAP}*+{_ANY}+(?!(?a:\w)))+|(?:{_GAP}*+[0-9]++(?!\w))+", re.I)
_START = re.compile(  # A first word that is a card and not English, or too many cards for prose.
    rf"^{_GAP}*+(?!(?-i:[Aa][sdh]\b)){_ANY}+(?!\w)"
    rf"|(?<!(?a:\w))(?:(?:{_ANY}{_GAP}*+){{4}}|(?:[0-9]{{3}}{_GAP}*+){{7}})",
    re.IGNORECASE,
)
_NUMBERED_RANK = re.compile("(1[1-3]?)([CDHS])", re.IGNORECASE | re.ASCII)


def words_of(text: str) -> list[str]:
    """Up to any comment."""
    return list(filter(None, re.split(_GAP, text.partition("#")[0])))


def read_cards(text: str, line: int = 0) -> Cards:
    if digits := digits_of(text):
        return tuple(_numbered_card(digits[n : n + 3]) for n in range(0, len(digits), 3))
    for word in (words := words_of(text)):
        if stray := _CARD.sub(" ", word).split():
            culprit = stray[0] if len(word) >= 20 and is_mostly_cards(word) else word
            raise ReadError(Cause.NOT_A_CARD(text=quoted(culprit))).at_line(line)
    names = (match[0].translate(_SYMBOLS) for match in _CARD.finditer(" ".join(words)))
    return tuple(UNKNOWN if name == "??" else Card.parse(name.replace("10", "T")) for name in names)


def digits_of(text: str) -> str:
    """A text's digits, or nothing if it has anything else."""
    joined = "".join(words_of(text))
    return joined if joined.isascii() and joined.isdigit() else ""


def start_of_cards(text: str) -> int | None:
    """Where a deck starts in a line, which may have other words."""
    if match := _START.search(text):
        return match.start()
    row, rest = split_row(text)
    may_be_a_card = re.match("(0[1-9]|1[0-3])[1-4]|$", digits_of(row))
    return 0 if row and may_be_a_card and not words_of(rest) else None


def split_row(text: str) -> tuple[str, str]:
    """The cards that it starts with, and the rest."""
    end = match.end() if (match := _ROW.match(text)) else 0
    return text[:end], text[end:]


def read_deck(text: str) -> Cards:
    """Reads a deck from its cards, or from the name of another program's deal."""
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


def is_mostly_cards(text: str) -> bool:
    """Whether it was meant as cards, even if some are mistyped."""
    return sum(len(match[0]) for match in _CARD.finditer(text)) > len(text) / 2


def _numbered_card(digits: str) -> Card:
    """The rank from 01 to 13, then the suit from 1 to 4."""
    rank, suit = divmod(int(digits), 10)
    if len(digits) < 3 or not (1 <= rank <= KING and 1 <= suit <= len(SUITS)):
        raise ReadError(Cause.NOT_A_NUMBERED_CARD(text=quoted(digits)))
    return Card(rank, SUITS[suit - 1])
