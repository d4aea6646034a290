"""What a line's first move is for, naming only cards that the player has seen."""

from collections.abc import Set

from engine import Card, Line, Position
from engine.cards import KING
from engine.moves import COLUMNS, HOME, WASTE
from engine.safe_moves import is_safe
from engine.stock import reachable_by_taps
from solver.coach.advice import Reason, Why
from solver.fair.replay import plays_in


def reason_for(
    position: Position, line: Line, unseen: Set[Card] = frozenset(), *, is_open: bool = False
) -> Reason:
    """The goal is the next card to turn over or, if the line turns none, the next to go home.

    A line that ends with a tap has none, unless a card goes home first.
    """
    plan = up_to_goal(position, line)
    goal = plan[-1].card
    why, card = _purpose(position, plan)
    return Reason(
        position,
        plan[0],
        why,
        card=None if card in unseen else card,
        taps=next((n for n, move in enumerate(plan) if move.card), 0),
        goal=None if goal in unseen else goal,
        turns_a_card=bool(position.until_a_turn(plan)),
        frees=position.after(plan[:-1]).turned_by(plan[-1]) if is_open else None,
    )


def up_to_goal(position: Position, line: Line) -> Line:
    """A line as far as its first turn of a card or, with none, its first card home."""
    first_home = next((made for made, move in enumerate(line, 1) if move.to == HOME), None)
    return (position.until_a_turn(line) if position.face_down else ()) or line[:first_home]


def _purpose(position: Position, plan: Line) -> tuple[Why | None, Card | None]:
    move, later = plan[0], plan[1:]
    if move.card is None:
        wanted = next((each.card for each in later if each.card), None)
        return Why.DRAWS if wanted else Why.LOOKS, wanted
    if not later:
        return Why.REACHES_GOAL, None
    source, after = position.source_of(move.card), position.play(move)
    if (follower := _follower(after, move.card, move.to == HOME, later)) is not None:
        is_all = plays_in(later) == 1 and later[-1].card
        return Why.MAKES_PLACE_FOR_GOAL if is_all else Why.MAKES_PLACE, later[follower].card
    if source == WASTE and (needed := _brought_up(position, after, later)):
        return Why.UNCOVERS if needed in after.waste[-1:] else Why.SHIFTS_STOCK, needed
    left = after.playable(source)[-1:]
    if source != WASTE and left and _is_used(after, left[0], later):
        return Why.UNCOVERS, left[0]
    kings = (m.card for m in later if m.to == source and m.card and m.card.rank == KING)
    if source in COLUMNS and not left and (king := next(kings, None)):
        return Why.EMPTIES, king
    if source == WASTE and not later[-1].card:
        return Why.SAVES, None
    return Why.IS_SAFE if move.to == HOME and is_safe(position, move.card) else None, None


def _is_used(position: Position, card: Card, line: Line) -> bool:
    """Whether a line moves a card, or lays another on it."""
    is_moved = any(move.card == card for move in line)
    return is_moved or _follower(position, card, False, line) is not None


def _brought_up(before: Position, after: Position, line: Line) -> Card | None:
    """The next stock card that the line plays, if only this move lets taps reach it."""
    pile = after.waste + after.stock
    card = next((move.card for move in line if move.card in pile), None)
    return card if card not in reachable_by_taps(before) else None


def _follower(position: Position, card: Card, is_home: bool, line: Line) -> int | None:
    """Which move next puts a card on this one."""
    for index, move in enumerate(line):
        if move.card == card:
            return None
        if move.card and (move.to == HOME) == is_home and position.pile(move.pile)[-1:] == (card,):
            return index
        position = position.play(move)
    return None
