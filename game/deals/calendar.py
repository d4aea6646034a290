"""How far each daily deal has got."""

from datetime import date
from enum import IntEnum

from engine.position import DRAW_MODES
from game.deals.daily import Tier, tier_of
from game.history.log import Log
from game.history.rows import WINS, Row


class Daily(IntEnum):
    """How far a daily deal has got, at best."""

    UNPLAYED = 0
    LOST = 1
    IN_PROGRESS = 2
    WON = 3
    WON_UNAIDED = 4


def calendar(log: Log) -> dict[tuple[date, int, Tier], Daily]:
    """How far each daily deal has got, by day, draw mode and tier. A reset does not touch it."""
    carried = [(each.totals(draw), draw) for each in log.carried for draw in DRAW_MODES]
    days = {
        (day, draw, Tier.CHALLENGE): Daily.WON
        for totals, draw in carried
        for day in totals.days_won
    }
    for row in log.rows():
        if row.day:
            key = row.day, row.rules.draw, tier_of(row.day, row.rules.draw, row.name)
            days[key] = max(days.get(key, Daily.UNPLAYED), _daily(row))
    return days


def _daily(row: Row) -> Daily:
    if row.outcome in WINS:
        return Daily.WON_UNAIDED if row.unaided else Daily.WON
    if row.lost and not row.practice:
        return Daily.LOST
    return Daily.IN_PROGRESS if row.is_in_progress else Daily.UNPLAYED
