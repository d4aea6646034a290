"""Tables and lines, for a person at a terminal."""

from collections.abc import Iterator
from itertools import groupby

from engine import Cards, Line, Move, Position
from engine.errors import printable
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


def advice(name: str, position: Position, given: Advice) -> str:
    if position.won:
        outlook = "the game is won."
    elif not given.moves:
        outlook = "no moves can win."
    elif position.is_open:
        outlook = "every card is known, and the game can be won."
    else:
        outlook = f"about a {min(max(given.chance, 0.01), 0.99):.0%} chance of winning."
    steps = _steps(position, given.moves, names_turned_cards=False)
    return "\n".join([f"{printable(name)}: {outlook}", *steps])


def row(name: str, solution: Solution) -> str:
    moves = f"{len(solution.moves)} moves" if solution.moves else ""
    shown = printable(name)
    return (
        f"{shown:<14} {solution.verdict:<10} {moves:>9} {solution.decided_seconds * 1000:8.1f} ms"
    )


def _names(cards: Cards) -> str:
    return " ".join(map(str, cards)) or "--"


def _steps(position: Position, line: Line, *, names_turned_cards: bool = True) -> Iterator[str]:
    number = 1
    for move, repeats in groupby(line):
        count = len(list(repeats))
        after = position.after([move] * count)
        notation = f"D x{count}" if count > 1 else str(move)
        words = _in_words(position, move, count, after)
        if card := position.turned_by(move):
            words += f", turning up {card if names_turned_cards else 'a card'}"
        yield f"{number:4}. {notation:<6} {words}"
        position, number = after, number + count


def _in_words(before: Position, move: Move, count: int, after: Position) -> str:
    if move == DRAW or move.card is None:
        times = {1: "once", 2: "twice"}.get(count, f"{count} times")
        return f"tap the stock {times}, until {_names(after.waste[-1:])} shows"
    source = before.source_of(move.card)
    origin = f"column {source}" if source in COLUMNS else "the waste" if source == WASTE else "home"
    target = "home" if move.to == HOME else f"to column {move.to}"
    return f"{move.card} from {origin} {target}"
