"""Other programs' deal numbers, written as `greenfelt:4`. docs/formats.md credits each scheme."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from engine.cards import ACE, KING, Card, Cards
from engine.causes import Cause
from engine.errors import ReadError

_NAME = r"(green ?felt|pysol ?fc|kpat|klondike[- ]?solver)\s*:\s*#?(-?\d{1,99})"
_END = r"(?![.,]?\d|\w)"
_NAMED = re.compile(rf"\s*{_NAME}\s*", re.I | re.A)
_AMONG_WORDS = re.compile(rf"\b{_NAME}{_END}", re.I | re.A)
_GREEN_FELT_LINK = re.compile(
    rf"(?:https?://)?(?:www\.)?greenfelt\.net/klondike(3?)/?\?game=(\d+){_END}", re.I | re.A
)
_GAME_LINE = re.compile(r"\s*game\s*:\s*(-?\d+)\s*", re.I | re.A)
_GAME_OPTION = re.compile(rf"(?<!\S)[/-]g(?:ame)?\s+\"?(-?\d+){_END}", re.I | re.A)
_SOLVER = re.compile("klondike-?solver|ksolve", re.I | re.A)  # They number their deals alike.
_RANKS = range(ACE, KING + 1)
_PRIME = 2**31 - 1
_FIRST_PYSOL_OWN = 32_000  # Below this, PySolFC deals as FreeCell and KPat do.


class PeerDeal(NamedTuple):
    name: str  # As `peer_deck` takes it.
    words: str  # The rest of its line.
    draw: int | None = None
    id: str = ""  # The name, if that is how it was written.


def find_peer_deal(line: str) -> PeerDeal | None:
    """Finds another program's deal, by our name for it or as that program gives it."""
    if match := _AMONG_WORDS.search(line):
        return PeerDeal(match[0], _around(match), id=match[0])
    if match := _GREEN_FELT_LINK.search(line):
        return PeerDeal(f"greenfelt:{match[2]}", _around(match), int(match[1] or 1))
    if match := _GAME_LINE.fullmatch(line) or (_SOLVER.search(line) and _GAME_OPTION.search(line)):
        return PeerDeal(f"klondike-solver:{match[1]}", _around(match))
    return None


def _around(match: re.Match[str]) -> str:
    return f"{match.string[: match.start()]} {match.string[match.end() :].partition('#')[0]}"


def peer_deck(text: str) -> Cards | None:
    """Another program's deck in our dealing order, or None if the text names none."""
    if not (match := _NAMED.fullmatch(text)):
        return None
    shuffle, first, last = _SCHEMES[re.sub("[ -]", "", match[1].lower())]
    number = int(match[2])
    if not (first <= number <= last and (deck := shuffle(number))):
        raise ReadError(Cause.NO_SUCH_PEER_DEAL(program=match[1], number=str(number)))
    return deck


def _by_suit(suits: str) -> list[Card]:
    return [Card(rank, suit) for suit in suits for rank in _RANKS]


def _swap(cards: list[Card], one: int, other: int) -> None:
    cards[one], cards[other] = cards[other], cards[one]


def _shuffled_backward(cards: list[Card], pick: Callable[[int], int]) -> Cards:
    for place in range(len(cards) - 1, 0, -1):
        _swap(cards, place, pick(place + 1))
    return tuple(cards[::-1])


def _kpat(seed: int) -> Cards:
    def pick(choices: int) -> int:
        nonlocal seed
        seed = (214_013 * seed + 2_531_011) % 2**32
        return (seed >> 16 & 0x7FFF) % choices

    return _shuffled_backward([Card(rank, suit) for rank in _RANKS for suit in "CDHS"], pick)


def _green_felt(seed: int) -> Cards:
    if seed % _PRIME == 0:  # The generator would be stuck at zero.
        return ()
    cards = _by_suit("CDHS")
    for place in [*range(len(cards))] * 7:
        seed = 16_807 * seed % _PRIME
        _swap(cards, place, seed % len(cards))
    return tuple(cards[::-1])


def _pysol(number: int) -> Cards:
    random = Random(number).random
    is_own = number >= _FIRST_PYSOL_OWN
    deck = (
        _shuffled_backward(_by_suit("CSHD"), lambda n: int(n * random()))
        if is_own
        else _kpat(number)
    )
    # It deals from the right: every face-down card, and then the face-up ones.
    places = [(row, column) for row in range(6) for column in range(6, row, -1)]
    places += [(column, column) for column in range(6, -1, -1)]
    return (*(card for _, card in sorted(zip(places, deck, strict=False))), *deck[len(places) :])


def _klondike_solver(number: int) -> Cards:
    if number == -1:  # It stands for any deal.
        return ()
    cards, words = _by_suit("CDSH"), islice(_klondike_solver_words(number), 1000, None)
    for _ in range(269):
        _swap(cards, next(words) % len(cards), next(words) % len(cards))
    return tuple(cards)


def _klondike_solver_words(number: int) -> Iterator[int]:
    def signed(word: int) -> int:
        return (word + 2**31) % 2**32 - 2**31

    value, mix, twist, steps = number, 51_651_237, 895_213_268, 0
    while True:
        if steps == 50:
            value = signed(0x9417B3AF ^ number ^ number >> 15)
        spread = signed(twist - mix) ^ twist ^ value ^ mix
        mix ^= twist ^ value
        value ^= signed(twist - mix)
        twist ^= value ^ spread
        value = signed(value ^ twist << 7 ^ mix >> 16 ^ spread << 8)
        steps += 1
        yield value & _PRIME


_SCHEMES: dict[str, tuple[Callable[[int], Cards], int, int]] = {
    "greenfelt": (_green_felt, 1, 2**32 - 1),
    "kpat": (_kpat, 1, _PRIME),
    "pysolfc": (_pysol, 1, 10**20 - 1),
    "klondikesolver": (_klondike_solver, -(2**31), _PRIME),
}
