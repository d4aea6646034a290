"""Which face-down card a sound move lost by. It is named only if moving it saves the game."""

from collections.abc import Generator
from dataclasses import replace
from itertools import count

from engine.cards import Card
from engine.moves import Line, Move
from engine.position import Column, Position
from solver.solving import Polish, Solving

_SLICES_A_TABLE = 40  # Counted in place of seconds, so that the card is the same everywhere.
_MOST_SUSPECTS = 10
_OTHER_PLACES = 3


def finding_the_card(
    position: Position, losing: Move, winning: Line
) -> Generator[None, None, Card | None]:
    """The one that saves `losing` in the most of the other places that are tried."""
    suspects = dict.fromkeys(_turned_by(position, (losing,)) + _turned_by(position, winning))
    best, best_share = None, 0.0
    for card in list(suspects)[:_MOST_SUSPECTS]:
        others = [each for down, _ in position.columns for each in down if each != card]
        places, saved = others[:: -(-len(others) // _OTHER_PLACES) or 1], 0
        for other in places:
            saved += yield from _is_winnable(swapped(position, card, other).play(losing))
        if places and saved / len(places) > best_share:
            best, best_share = card, saved / len(places)
        if best_share == 1:
            break
    return best


def swapped(position: Position, card: Card, other: Card) -> Position:
    swap = {card: other, other: card}
    columns = (Column(tuple(swap.get(c, c) for c in down), up) for down, up in position.columns)
    return replace(position, columns=tuple(columns))


def _turned_by(position: Position, line: Line) -> list[Card]:
    turned = []
    for move in line:
        before, position = position, position.play(move)
        if move.card and position.face_down < before.face_down:
            turned.append(position.playable(before.source_of(move.card))[0])
    return turned


def _is_winnable(position: Position) -> Generator[None, None, bool]:
    solving = Solving(position, _SLICES_A_TABLE, count().__next__, polish=Polish.NONE)
    yield from solving.slices()
    return bool(solving.solution.moves)
