"""Whether a plan can still be played after some other move. Claims of cause are checked here."""

from itertools import repeat, takewhile
from operator import attrgetter
from typing import NamedTuple

from engine import Card, Line, Move, Position
from engine.cards import UNKNOWN
from engine.moves import DRAW, HOME
from engine.safe_moves import is_safe
from engine.stock import taps_to_cards


class Replay(NamedTuple):
    """A plan, played as far as it goes."""

    made: Line
    end: Position
    stuck: Move | None  # The step that could not be made.


def blind(position: Position) -> Position:
    """The same table, in which a card that turns up takes no other and goes nowhere."""
    return position.with_hidden(repeat(UNKNOWN))


def replayed(position: Position, plan: Line) -> Replay:
    """Moves a plan's cards in turn, with any taps, any columns and a run moved aside."""
    made: Line = ()
    for step in plan:
        if not (card := step.card):
            continue
        before: Line = (DRAW,) * taps_to_cards(position).get(card, 0)
        if step.to == HOME and (covering := position.lift(card)[1][1:]):
            before = _to_columns(position, covering[0])[:1]
        position, made = position.after(before), made + before
        ways = (step,) if step.to == HOME else (step, *_to_columns(position, card))
        if not (way := next(filter(position.allows, ways), None)):
            return Replay(made, position, step)
        position, made = position.play(way), (*made, way)
    return Replay(made, position, None)


def replayed_after(position: Position, move: Move, plan: Line) -> Replay:
    """Makes a move, and then what is left of a plan."""
    kinds = [(step.card, step.to == HOME) for step in plan]
    done = kinds.index(kind) if (kind := (move.card, move.to == HOME)) in kinds else len(plan)
    rest = replayed(position.play(move), plan[:done] + plan[done + 1 :])
    return rest._replace(made=(move, *rest.made))


def with_only_what_it_needs(position: Position, plan: Line) -> Line:
    """A plan without the steps that its last can do without. Safe cards still go home."""
    for index, (card, to) in reversed(list(enumerate(plan[:-1]))):
        before = position.after(plan[:index])
        if card and not (to == HOME and is_safe(before, card)):
            rest = replayed(before, plan[index + 1 :])
            if not rest.stuck and plays_in(rest.made) < plays_in(plan[index:]):
                shorter = replayed(position, plan[:index] + rest.made).made  # With fewer taps.
                return with_only_what_it_needs(position, shorter)
    return plan


def plays_in(line: Line) -> int:
    return len(line) - line.count(DRAW)


def _to_columns(position: Position, card: Card) -> Line:
    return tuple(move for move in position.moves_of(card) if move.to != HOME)


def first_play(line: Line) -> Move:
    """Its first move that is no tap."""
    return next(move for move in line if move.card)


def due_from_the_waste(position: Position, line: Line) -> Card | None:
    """The waste's top card, if the line plays it before its first tap."""
    plays = (move.card for move in takewhile(attrgetter("card"), line))
    return next((card for card in plays if card in position.waste[-1:]), None)
