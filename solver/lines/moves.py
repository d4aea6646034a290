"""From a plan, which only says where cards go, to the moves that a person makes."""

from engine import Card, Line, Move, Position
from engine.moves import COLUMNS, DRAW, HOME
from engine.stock import taps_to_cards
from solver.bits import CARD
from solver.lines.steps import after_steps, take_step
from solver.model import Model, Packed, Plan, PlanStep


def line_of(position: Position, plan: Plan) -> Line:
    """Of a plan that wins. A card that needs a hop to go home waits as long as it can."""
    model = Model(position)
    state, pending, line = model.start, list(plan), list[Move]()
    while pending:
        step = pending.pop(_next_without_a_hop(model, state, position, pending))
        moves, position = _moves_for(position, step, pending)
        line += moves
        taken = take_step(model, state, step)
        assert taken  # The engine has allowed it.
        state, _ = taken
    if not position.won:
        raise AssertionError("the solver's plan does not win")
    return tuple(line)


def moves_of(position: Position, plan: Plan) -> tuple[Line, Position]:
    """Play a plan on the engine, adding the taps and hops that it leaves out."""
    line: list[Move] = []
    for index, step in enumerate(plan, 1):
        moves, position = _moves_for(position, step, plan[index:])
        line += moves
    return tuple(line), position


def _next_without_a_hop(model: Model, state: Packed, position: Position, plan: Plan) -> int:
    """The place of the first step that needs no hop and can overtake those before it, or else 0.

    Only steps from a column to home are overtaken, so the taps stay as they are.
    """
    _, _, _, stock, _ = state
    covered = [card for column in position.columns for card in column.up[:-1]]
    for index, step in enumerate(plan):
        card, goes_home = step
        if not (goes_home and CARD[card] in covered):
            ahead = plan[:index]
            if not ahead or after_steps(model, state, [step, *ahead]) == after_steps(
                model, state, [*ahead, step]
            ):
                return index
        if not goes_home or card & stock:
            break
    return 0


def _moves_for(position: Position, step: PlanStep, later: Plan) -> tuple[list[Move], Position]:
    moves = []

    def play(move: Move) -> None:
        nonlocal position
        position = position.play(move)
        moves.append(move)

    card, goes_home = CARD[step[0]], step[1]
    if card in position.stock or card in position.waste:
        for _ in range(taps_to_cards(position).get(card, 0)):
            play(DRAW)
    if goes_home:
        _, run = position.lift(card)
        if run[1:]:
            play(_best_placement(position, run[1], []))
        play(Move(card, HOME))
    else:
        play(_best_placement(position, card, later))
    return moves, position


def _best_placement(position: Position, card: Card, later: Plan) -> Move:
    """Of two bare parents take the one that goes home last, which may save a hop."""
    takers = [
        (name, column.up[-1:])
        for name, column in zip(COLUMNS, position.columns, strict=True)
        if column.takes(card)
    ]
    if len(takers) == 2 and takers[0][1]:
        parents = [parent for _, (parent,) in takers]
        going_home = (CARD[bit] for bit, goes_home in later if goes_home)
        if next((c for c in going_home if c in parents), None) == parents[0]:
            takers.reverse()
    return Move(card, takers[0][0])
