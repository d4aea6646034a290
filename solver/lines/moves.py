"""From a plan, which only says where cards go, to the moves that a person makes."""

from engine.cards import Card
from engine.moves import COLUMNS, DRAW, HOME, Line, Move
from engine.position import Position
from solver.bits import CARD
from solver.model import Plan


def line_of(position: Position, plan: Plan) -> Line:
    """Of a plan that wins."""
    line, end = moves_of(position, plan)
    if not end.won:
        raise AssertionError("the solver's plan does not win")
    return line


def moves_of(position: Position, plan: Plan) -> tuple[Line, Position]:
    """Play a plan on the engine, adding the taps and hops that it leaves out."""
    steps = [(CARD[bit], goes_home) for bit, goes_home in plan]
    line = []

    def play(move: Move) -> None:
        nonlocal position
        position = position.play(move)
        line.append(move)

    for index, (card, goes_home) in enumerate(steps):
        if card in position.stock or card in position.waste:
            for _ in range(2 * (len(position.stock) + len(position.waste))):
                if position.waste[-1:] == (card,):
                    break
                play(DRAW)
        if not goes_home:
            play(_best_placement(position, card, steps[index + 1 :]))
            continue
        _, run = position.lift(card)
        if run[1:]:
            play(_best_placement(position, run[1], []))
        play(Move(card, HOME))
    return tuple(line), position


def _best_placement(position: Position, card: Card, later: list[tuple[Card, bool]]) -> Move:
    """Of two bare parents take the one that goes home last, which may save a hop."""
    takers = [
        (name, column.up[-1:])
        for name, column in zip(COLUMNS, position.columns, strict=True)
        if column.takes(card)
    ]
    if len(takers) == 2 and takers[0][1]:
        parents = [parent for _, (parent,) in takers]
        first_home = next((c for c, goes_home in later if goes_home and c in parents), None)
        if first_home == parents[0]:
            takers.reverse()
    return Move(card, takers[0][0])
