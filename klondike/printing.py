"""Tables and lines, for a person at a terminal."""

from collections.abc import Iterator, Set
from itertools import groupby

from engine import Card, Line, Move, Position
from engine.errors import printable
from engine.formats import Found
from engine.moves import COLUMNS, DRAW, HOME, WASTE
from solver import Advice, Solution, Verdict


def report(position: Position, solution: Solution) -> str:
    time = f"{solution.decided_seconds * 1000:,.0f} ms"
    verdict = {
        Verdict.WINNABLE: f"Winnable in {len(solution.moves)} moves (decided in {time}):",
        Verdict.UNWINNABLE: f"Unwinnable: no moves can win (proved in {time}).",
        Verdict.UNKNOWN: f"Unknown: no win and no proof after {time}. More --seconds may tell.",
    }[solution.verdict]
    return "\n".join([str(position), "", verdict, *_steps(position, solution.moves)])


def advice(name: str, found: Found, given: Advice) -> str:
    position = found.position
    if position.won:
        outlook = "the game is won."
    elif given.chance == 1:
        outlook = "every card is known, and the game can be won."
    elif given.cards is not None and given.moves:
        outlook = f"about {given.cards:.0f} cards should end up at home."
    elif given.cards is not None:
        outlook = f"stop here, with {given.cards:.0f} at home."
    elif not given.moves:
        outlook = "no moves can win."
    else:
        outlook = f"about a {min(max(given.chance, 0.01), 0.99):.0%} chance of winning."
    steps = _steps(position, given.moves, unseen={*position.hidden, *found.unknown})
    return "\n".join([f"{printable(name)}: {outlook}", *steps])


def row(name: str, solution: Solution) -> str:
    moves = f"{len(solution.moves)} moves" if solution.moves else ""
    shown = printable(name)
    return (
        f"{shown:<14} {solution.verdict:<10} {moves:>9} {solution.decided_seconds * 1000:8.1f} ms"
    )


def _steps(position: Position, line: Line, unseen: Set[Card] = frozenset()) -> Iterator[str]:
    number = 1
    for move, repeats in groupby(line):
        count = len(list(repeats))
        after = position.after([move] * count)
        notation = f"D x{count}" if count > 1 else str(move)
        words = _in_words(position, move, count, after, unseen)
        if card := position.turned_by(move):
            words += f", turning up {'a card' if card in unseen else card}"
        yield f"{number:4}. {notation:<6} {words}"
        position, number = after, number + count


def _in_words(before: Position, move: Move, count: int, after: Position, unseen: Set[Card]) -> str:
    if move == DRAW or move.card is None:
        times = {1: "once", 2: "twice"}.get(count, f"{count} times")
        top = ["a new card" if card in unseen else str(card) for card in after.waste[-1:]]
        return f"tap the stock {times}, until {''.join(top) or '--'} shows"
    source = before.source_of(move.card)
    origin = f"column {source}" if source in COLUMNS else "the waste" if source == WASTE else "home"
    target = "home" if move.to == HOME else f"to column {move.to}"
    return f"{move.card} from {origin} {target}"
