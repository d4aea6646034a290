"""The stored form of the records."""

from dataclasses import asdict

from app.history.records import ModeRecord, Records, Result
from app.storage.forms import Data, count, day, field
from engine.position import DRAW_MODES

_SINCE_VERSION_1: Data = {
    "fewest_moves": None,
    "unaided_wins": 0,
    "best_streak": 0,
    "recent": [],
    "streak_before_recent": 0,
    "days_won": [],
}


def records_to_data(records: Records) -> Data:
    modes = {f"draw{draw}": asdict(mode) for draw, mode in records.modes.items()}
    return {"points": records.points, **modes}


def records_from_data(data: Data) -> Records:
    modes = {draw: _mode(field(data, f"draw{draw}", dict)) for draw in DRAW_MODES}
    return Records(count(data, "points"), modes)


def _mode(data: Data) -> ModeRecord:
    data = _SINCE_VERSION_1 | data
    return ModeRecord(
        played=count(data, "played"),
        wins=count(data, "wins"),
        best_score=_count_or_none(data, "best_score"),
        best_seconds=_count_or_none(data, "best_seconds"),
        fewest_moves=_count_or_none(data, "fewest_moves"),
        unaided_wins=count(data, "unaided_wins"),
        best_streak=count(data, "best_streak"),
        recent=tuple(map(_result, field(data, "recent", list))),
        streak_before_recent=count(data, "streak_before_recent"),
        days_won=tuple(day("days_won", value) for value in field(data, "days_won", list)),
    )


def _count_or_none(data: Data, name: str) -> int | None:
    return None if data.get(name, 0) is None else count(data, name)


def _result(value: object) -> Result:
    pair = dict(zip(Result._fields, value, strict=False)) if isinstance(value, list) else {}
    return Result(count(pair, "serial"), _count_or_none(pair, "score"))
