"""Rates a puzzle by the lines that come to a simulated player's mind.

It is harder if few of them happen to solve it, and if its own solution seldom comes to mind.
"""

from collections.abc import Iterator
from math import log10
from random import Random

from engine import Line, Move, Position
from engine.cards import KING
from engine.moves import COLUMNS, DRAW, FOUNDATIONS, HOME, WASTE
from engine.safe_moves import is_safe
from engine.stock import taps_to_cards
from game.learn.puzzles import RESHUFFLES, Puzzle
from solver.fair.replay import plays_in

_LINES, _ENOUGH = 150, 12  # To try, unless so many have solved it.
_SPARE_PLAYS = 4
_EASIEST, _HARDEST = 350, 2400
_FOR_RARITY, _FOR_PLANNING = 380, 150  # For each tenfold.
_OF_A_FINISH = 0.5  # Many of its plays are plain, and can come in any order.
_A_TAP = 0.9


def rating_of(puzzle: Puzzle) -> int:
    start = puzzle.deal.start
    readiness = _readiness(start, puzzle.solution)
    if choice := puzzle.choice:
        gap = (choice.wins - choice.worse_wins) / RESHUFFLES  # A small one is hard to see.
        share = gap * (0.2 + readiness / (readiness + _readiness(start, choice.worse)))
    else:
        share = _share_solved(puzzle)
    for_planning = _FOR_PLANNING * (_OF_A_FINISH if puzzle.deal.rules.is_open else 1)
    rating = _EASIEST - _FOR_RARITY * log10(share) - for_planning * log10(readiness)
    return min(10 * round(rating / 10), _HARDEST)


def _share_solved(puzzle: Puzzle) -> float:
    random, solved, tried = Random(puzzle.deal.name), 0, 0
    while tried < _LINES and solved < _ENOUGH:
        solved, tried = solved + _is_solved_by_chance(puzzle, random), tried + 1
    return (solved + 0.5) / (tried + 1)


def _is_solved_by_chance(puzzle: Puzzle, random: Random) -> bool:
    position = puzzle.deal.start
    for _ in range(plays_in(puzzle.solution) + _SPARE_PLAYS):
        if not (plays := dict(_plays(position))):
            break
        position = position.after(random.choices([*plays], [*plays.values()])[0])
        if puzzle.is_solved_at(position):
            return True
    return False


def _readiness(position: Position, line: Line) -> float:
    """The chance that just these plays come to mind, one after another."""
    chance, at_rest = 1.0, position
    for move in line:
        position = position.play(move)
        if move.card:
            plays = dict(_plays(at_rest))
            alike = (move.card, move.to == HOME)
            its = [n for (*_, last), n in plays.items() if (last.card, last.to == HOME) == alike]
            chance, at_rest = chance * sum(its or [0.1]) / sum(plays.values(), 0.1), position
    return chance


def _plays(position: Position) -> Iterator[tuple[Line, float]]:
    """Each card's move with the taps that it needs, and how readily it comes to mind."""
    for move in position.legal_moves():
        if move.card and position.source_of(move.card) != WASTE:
            yield (move,), _appeal(position, move)
    blocked = [up[0] for down, up in position.columns if down]
    for card, taps in taps_to_cards(position).items():
        tapping, nearness = (DRAW,) * taps, _A_TAP**taps
        if position.home_rank(card.suit) == card.rank - 1:
            yield (*tapping, Move(card, HOME)), nearness * (8 if is_safe(position, card) else 4)
        takers = (n for n, column in enumerate(position.columns) if column.takes(card))
        if (place := next(takers, None)) is not None:
            appeal = 8 if any(each.fits_on(card) for each in blocked) else 3
            yield (*tapping, Move(card, COLUMNS[place])), nearness * appeal


def _appeal(position: Position, move: Move) -> float:
    assert move.card
    source = position.source_of(move.card)
    if position.turned_by(move):
        return 20
    if move.to == HOME:
        return 12 if is_safe(position, move.card) else 4
    if source in FOUNDATIONS:
        return 0.15
    if position.playable(source)[0] != move.card:
        return 0.3
    return 0.01 if move.card.rank == KING else 2
