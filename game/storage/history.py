"""The stored form of the log: its index, and its rows as lines."""

from collections.abc import Iterable
from itertools import filterfalse

from engine import Cause, ReadError
from engine.position import DRAW_MODES
from game.history.carried import Carried, Totals, each_once
from game.history.log import Log
from game.history.rows import Row, checked_row, row_if_sound, why_unsound
from game.history.tries import is_sound
from game.storage.damage import GAMES, TRIES, Damage, Flaw
from game.storage.forms import Data, bad_value, count, count_or_none, day, field

_MOST_CARRIED = 100  # One for each device, and each is compared with the others.


def index_to_data(log: Log) -> Data:
    previous = log.previous_id_or_row
    return {
        "previous": str(previous) if isinstance(previous, Row) else previous,
        "recent": log.recent,
        "carried": list(map(_carried_to_data, log.carried)),
    }


def index_from_data(data: Data) -> Log:
    """A log without its pages."""
    previous, carried = data.get("previous"), field(data, "carried", list)
    if len(carried) > _MOST_CARRIED:
        raise bad_value(len(carried))
    return Log(
        carried=each_once(map(_carried_from_data, carried)),
        previous_id_or_row=previous if type(previous) is int else checked_row(previous),
        recent=_whole_numbers(field(data, "recent", list)),
    )


def sound_rows(lines: Iterable[object], damage: Damage) -> list[Row]:
    found = [(line, row_if_sound(line)) for line in lines]
    if unsound := [str(line) for line, row in found if not row]:
        error = why_unsound(unsound[0])
        damage.append(Flaw(GAMES, error, "\n".join(unsound)))
    return [row for _, row in found if row]


def sound_tries(data: Data) -> list[str]:
    lines = field({TRIES: []} | data, TRIES, list)
    for line in filterfalse(is_sound, lines):
        raise bad_value(line)
    return lines


def totals_from_data(data: Data) -> Totals:
    totals = Totals(
        played=count(data, "played"),
        wins=count(data, "wins"),
        unaided_wins=count(data, "unaided_wins"),
        streak=count(data, "streak"),
        best_streak=count(data, "best_streak"),
        best_score=count_or_none(data, "best_score"),
        best_seconds=count_or_none(data, "best_seconds"),
        fewest_moves=count_or_none(data, "fewest_moves"),
        days_won=tuple(map(day, field(data, "days_won", list))),
        last_scores=_whole_numbers(field(data, "last_scores", list)),
    )
    if not totals.are_possible:
        raise ReadError(Cause.MORE_WINS_THAN_GAMES())
    return totals


def _carried_to_data(carried: Carried) -> Data:
    data: Data = {"id": carried.id, "points": carried.points, "reset": carried.is_reset}
    for draw in DRAW_MODES:
        totals = carried.totals(draw)
        data[f"draw{draw}"] = totals._asdict() | {"days_won": list(map(str, totals.days_won))}
    return data


def _carried_from_data(data: object) -> Carried:
    draw1, draw3 = (totals_from_data(field(data, f"draw{draw}", dict)) for draw in DRAW_MODES)
    id, points = count(data, "id"), count(data, "points")
    return Carried(id, points, draw1, draw3, field(data, "reset", bool))


def _whole_numbers(values: list[int]) -> tuple[int, ...]:
    if not all(type(value) is int for value in values):
        raise bad_value(values)
    return tuple(values)
