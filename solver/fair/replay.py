"""Whether a plan can still be played after some other move. Claims of cause are checked here."""

from itertools import repeat
from typing import NamedTuple

from engine import Card, Line, Move, Position
from engine.cards import UNKNOWN
from engine.moves import DRAW, HOME
from engine.stock import taps_to_cards


class Stuck(NamedTuple):
    card: Card
    is_for_home: bool
    is_out_of_reach: bool


def blind(position: Position) -> Position:
    """The same table, in which a card that turns up takes no other and goes nowhere."""
    return position.with_hidden(repeat(UNKNOWN))


def shut_out(position: Position, move: Move, plan: Line) -> Stuck | None:
    """The first of the plan's moves that cannot be made once `move` has been."""
    kind = move.card, move.to == HOME
    done = next(
        (n for n, each in enumerate(plan) if (each.card, each.to == HOME) == kind), len(plan)
    )
    return first_stuck(position.play(move), plan[:done] + plan[done + 1 :])


def first_stuck(position: Position, plan: Line) -> Stuck | None:
    """The first card that a plan cannot move, with any taps, any columns and a run moved aside."""
    for move in plan:
        if not (card := move.card):
            continue
        position = position.after([DRAW] * taps_to_cards(position).get(card, 0))
        if move.to == HOME and (covering := position.lift(card)[1][1:]):
            position = position.after(_to_columns(position, covering[0])[:1])
        ways = [move] if move.to == HOME else [move, *_to_columns(position, card)]
        if not (way := next(filter(position.allows, ways), None)):
            return Stuck(card, move.to == HOME, not position.lift(card)[1])
        position = position.play(way)
    return None


def _to_columns(position: Position, card: Card) -> list[Move]:
    return [move for move in position.moves_of(card) if move.to != HOME]
