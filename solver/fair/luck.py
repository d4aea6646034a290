"""Which face-down card a sound move lost by. It is named only if moving it saves the game."""

from collections.abc import Generator
from itertools import accumulate

from engine import Card, Line, Move, Position
from solver.solving import Polish, winning_within

_SLICES_A_TABLE = 40
_MOST_SUSPECTS = 10
_OTHER_PLACES = 3


def finding_the_card(
    position: Position, losing: Move, winning: Line
) -> Generator[None, None, Card | None]:
    """The one that saves `losing` in the most of the other places that are tried."""
    suspects = dict.fromkeys(_turned_by(position, (losing,)) + _turned_by(position, winning))
    best, best_share = None, 0.0
    for card in list(suspects)[:_MOST_SUSPECTS]:
        others = [each for each in position.hidden if each != card]
        places, saved = others[:: -(-len(others) // _OTHER_PLACES) or 1], 0
        for other in places:
            table = swapped(position, card, other).play(losing)
            saved += bool((yield from winning_within(table, _SLICES_A_TABLE, Polish.NONE)))
        if places and saved / len(places) > best_share:
            best, best_share = card, saved / len(places)
        if best_share == 1:
            break
    return best


def swapped(position: Position, card: Card, other: Card) -> Position:
    swap = {card: other, other: card}
    return position.with_hidden(swap.get(each, each) for each in position.hidden)


def _turned_by(position: Position, line: Line) -> list[Card]:
    positions = accumulate(line, Position.play, initial=position)
    return list(filter(None, map(Position.turned_by, positions, line)))
