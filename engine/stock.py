"""What tapping the stock can do: which cards it brings up, and in how many taps."""

from itertools import count
from math import inf

from engine.cards import Card
from engine.position import Position


def taps_a_pass(position: Position) -> int:
    """The taps that go once round the stock, with the one that turns the waste over."""
    return _taps_through(len(position.waste + position.stock), position.draw) + 1


def reachable_by_taps(position: Position) -> list[Card]:
    return list(taps_to_cards(position))


def taps_to_cards(position: Position) -> dict[Card, int]:
    """The taps needed for each card that taps alone can bring to the top of the waste."""
    cards, turned = position.waste + position.stock, len(position.waste)
    most = _taps_through(len(position.stock), position.draw) if position.passes == 1 else inf
    taps = (taps_to_reach(place, turned, len(cards), position.draw) for place in count(1))
    return {card: n for card, n in zip(cards, taps, strict=False) if n is not None and n <= most}


def taps_to_reach(place: int, waste: int, size: int, draw: int) -> int | None:
    """Taps until the `place`th card, from 1, of the waste and stock is the waste's top."""
    if place >= waste and ((place - waste) % draw == 0 or place == size):
        return -((waste - place) // draw)
    if place % draw == 0:
        return -((waste - size) // draw) + 1 + place // draw
    return None


def _taps_through(cards: int, draw: int) -> int:
    return -(-cards // draw)
