"""What moves, time and wins are worth."""

from engine.moves import FOUNDATIONS, HOME, WASTE, Move
from engine.position import Position

WASTE_TO_COLUMN = 5
TO_FOUNDATION = 10
CARD_TURNED = 5
FROM_FOUNDATION = -15
WASTE_TURNED_IN_DRAW_1 = -100
TIME_CHARGE, CHARGE_PERIOD_MS = 2, 10_000
BONUS_POOL, BONUS_AFTER_SECONDS = 700_000, 30
VEGAS_DEAL, VEGAS_CARD = -52, 5
CARDS_TO_BREAK_EVEN = -(VEGAS_DEAL // VEGAS_CARD)
POINTS_FOR_A_WIN = {1: 1, 3: 2}


def worth(before: Position, move: Move) -> int:
    """A move's standard score, before the floor at zero is applied."""
    if move.card is None:
        return WASTE_TURNED_IN_DRAW_1 if before.draw == 1 and not before.stock else 0
    turned = CARD_TURNED if before.turned_by(move) else 0
    if move.to == HOME:
        return TO_FOUNDATION + turned
    source = before.source_of(move.card)
    if source in FOUNDATIONS:
        return FROM_FOUNDATION
    return WASTE_TO_COLUMN if source == WASTE else turned


def vegas_score(position: Position) -> int:
    return VEGAS_DEAL + VEGAS_CARD * sum(position.foundations)


def time_charge(from_ms: int, to_ms: int) -> int:
    return TIME_CHARGE * (to_ms // CHARGE_PERIOD_MS - from_ms // CHARGE_PERIOD_MS)


def win_bonus(seconds: int) -> int:
    return BONUS_POOL // seconds if seconds > BONUS_AFTER_SECONDS else 0
