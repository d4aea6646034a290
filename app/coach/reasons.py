"""Why a winning line makes its first move, in terms that give away no face-down card."""

from app.coach.progress import reachable_by_taps
from app.state.advice import Reason, Why
from engine.cards import KING, Card
from engine.moves import COLUMNS, HOME, WASTE, Line
from engine.position import Position


def reason_for(position: Position, line: Line) -> Reason:
    move = line[0]
    if move.card is None:
        taps, card = next((n, later.card) for n, later in enumerate(line) if later.card)
        from_waste = position.after(line[:taps]).waste[-1:] == (card,)
        return (
            Reason(Why.DRAWS, _if_seen(position, card), taps=taps)
            if from_waste
            else Reason(Why.PREPARES)
        )

    source = position.source_of(move.card)
    after = position.play(move)
    if after.face_down < position.face_down:
        return Reason(Why.TURNS_CARD, pile=source)
    if source == WASTE and (needed := _brought_up(position, after, line)):
        return Reason(Why.SHIFTS_STOCK, _if_seen(position, needed))
    if move.to == HOME:
        return Reason(Why.BUILDS_FOUNDATION, pile=move.pile)
    if source in COLUMNS:
        if left := after.playable(source):
            return Reason(Why.UNCOVERS, left[-1])
        filled = any(
            later.to == source and later.card and later.card.rank == KING for later in line
        )
        return Reason(Why.EMPTIES_FOR_KING if filled else Why.EMPTIES, pile=source)
    if child := _next_placed_on(after, move.card, line[1:]):
        return Reason(Why.MAKES_PLACE, _if_seen(position, child))
    if source != WASTE:
        return Reason(Why.PREPARES)
    return Reason(Why.UNCOVERS, after.waste[-1]) if after.waste else Reason(Why.LEAVES_WASTE)


def _if_seen(position: Position, card: Card | None) -> Card | None:
    face_down = card in position.stock or any(card in down for down, _ in position.columns)
    return None if face_down else card


def _brought_up(before: Position, after: Position, line: Line) -> Card | None:
    """The next stock card that the line plays, if only this move lets taps reach it."""
    pile = after.waste + after.stock
    card = next((move.card for move in line if move.card in pile), None)
    return card if card not in reachable_by_taps(before) else None


def _next_placed_on(position: Position, parent: Card, line: Line) -> Card | None:
    for move in line:
        if move.card == parent:
            return None
        if move.to in COLUMNS and position.playable(move.to)[-1:] == (parent,):
            return move.card
        position = position.play(move)
    return None
