"""Whether a plan can still be played after some other move. Claims of cause are checked here."""

from dataclasses import replace
from itertools import count
from math import inf
from typing import NamedTuple

from engine.cards import UNKNOWN, Card
from engine.moves import DRAW, HOME, Line, Move
from engine.position import Column, Position
from solver.lines.steps import taps_to_reach


class Stuck(NamedTuple):
    card: Card
    is_for_home: bool
    is_out_of_reach: bool


def reachable_by_taps(position: Position) -> list[Card]:
    return list(taps_to_cards(position))


def taps_to_cards(position: Position) -> dict[Card, int]:
    """For each card that taps alone can bring to the top of the waste."""
    cards, turned = position.waste + position.stock, len(position.waste)
    most = -(-len(position.stock) // position.draw) if position.passes == 1 else inf
    taps = (taps_to_reach(place, turned, len(cards), position.draw) for place in count(1))
    return {card: n for card, n in zip(cards, taps, strict=False) if n is not None and n <= most}


def taps_a_pass(position: Position) -> int:
    """With the one that turns the waste over."""
    return -(-len(position.waste + position.stock) // position.draw) + 1


def blind(position: Position) -> Position:
    """A card that turns up in it takes no other, and goes nowhere."""
    columns = (Column((UNKNOWN,) * len(down), up) for down, up in position.columns)
    return replace(position, columns=tuple(columns))


def shut_out(position: Position, move: Move, plan: Line) -> Stuck | None:
    """The first of the plan's moves that cannot be made once `move` has been."""
    kind = move.card, move.to == HOME
    done = next(
        (n for n, each in enumerate(plan) if (each.card, each.to == HOME) == kind), len(plan)
    )
    return first_stuck(position.play(move), plan[:done] + plan[done + 1 :])


def first_stuck(position: Position, plan: Line) -> Stuck | None:
    """The plan may tap as often as it likes, use other columns, and step a run aside."""
    for move in plan:
        if not (card := move.card):
            continue
        if card in reachable_by_taps(position):
            while position.waste[-1:] != (card,):
                position = position.play(DRAW)
        if move.to == HOME and (covering := position.lift(card)[1][1:]):
            position = position.after(_to_columns(position, covering[0])[:1])
        ways = [move] if move.to == HOME else [move, *_to_columns(position, card)]
        if not (way := next(filter(position.allows, ways), None)):
            return Stuck(card, move.to == HOME, not position.lift(card)[1])
        position = position.play(way)
    return None


def _to_columns(position: Position, card: Card) -> list[Move]:
    return [move for move in position.moves_of(card) if move.to != HOME]
