"""The stored form of the log."""

from app.history.carried import Carried, Totals
from app.history.log import Log
from app.history.pages import Page
from app.history.rows import Row, checked_row
from app.storage.forms import Data, bad_value, count, count_or_none, day, field
from engine.causes import Cause
from engine.errors import ReadError
from engine.position import DRAW_MODES


def log_to_data(log: Log) -> Data:
    """Its pages are left as they are: the store and an export each write them in their own way."""
    modes = {f"draw{draw}": log.carried.totals(draw)._asdict() for draw in DRAW_MODES}
    return {
        "previous": str(log.previous_id_or_row)
        if isinstance(log.previous_id_or_row, Row)
        else log.previous_id_or_row,
        "recent": log.recent,
        "era": log.era,
        "lineage": log.lineage,
        "vegas_reset_at": log.vegas_reset_at,
        "carried": {"points": log.carried.points, **modes},
        "pages": log.pages,
    }


def log_from_data(data: Data) -> Log:
    carried, previous = field(data, "carried", dict), data.get("previous")
    modes = [totals_from_data(field(carried, f"draw{draw}", dict)) for draw in DRAW_MODES]
    recent, era = field(data, "recent", list), count(data, "era")
    if not all(type(id) is int for id in recent):
        raise bad_value("recent", recent)
    if not era:
        raise bad_value("era", era)
    pages: list[Page] = data["pages"]
    return Log(
        tuple(pages),
        previous if type(previous) is int else checked_row(previous),
        tuple(recent),
        era,
        count(data, "lineage"),
        field(data, "vegas_reset_at", int),
        possible(Carried(count(carried, "points"), *modes)),
    )


def totals_from_data(data: Data) -> Totals:
    return Totals(
        played=count(data, "played"),
        wins=count(data, "wins"),
        unaided_wins=count(data, "unaided_wins"),
        streak=count(data, "streak"),
        best_streak=count(data, "best_streak"),
        best_score=count_or_none(data, "best_score"),
        best_seconds=count_or_none(data, "best_seconds"),
        fewest_moves=count_or_none(data, "fewest_moves"),
        days_won=tuple(str(day("days_won", value)) for value in field(data, "days_won", list)),
    )


def possible(carried: Carried) -> Carried:
    if not all(carried.totals(draw).are_possible for draw in DRAW_MODES):
        raise ReadError(Cause.MORE_WINS_THAN_GAMES())
    return carried
