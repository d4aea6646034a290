"""The stored form of games, records and settings. docs/saves.md describes it."""

import json
from dataclasses import asdict, replace
from datetime import date
from typing import Any, TypeVar

from app.history.records import ModeRecord, Records, Result
from app.state import State
from app.state.settings import CHOICES, Settings
from engine.deals import Deal, Kind
from engine.errors import IllegalMoveError, ReadError, quoted
from engine.game import Actor, Entry, Game, make_entry
from engine.moves import Move
from engine.position import DRAW_MODES, read_draw
from solver.grading import GRADES

VERSION = 2
PARTS = ("settings", "previous", "game", "records")
_LARGEST_NUMBER = 10**12

Data = dict[str, Any]
# What version 1 lacks. It did not note help, so none of its games can be said to have had none.
_GAME_SINCE_1: Data = {"grade": "", "day": "", "helped": True}
_RECORD_SINCE_1: Data = {
    "fewest_moves": None,
    "unaided_wins": 0,
    "best_streak": 0,
    "recent": [],
    "streak_before_recent": 0,
    "days_won": [],
}
_T = TypeVar("_T")


def value_of(part: str, state: State) -> object:
    """What a part is made from, to tell cheaply whether it has changed."""
    return (state.game, state.paused) if part == "game" else getattr(state, part)


def part_to_data(part: str, state: State) -> Data | None:
    if part == "game":
        return {**game_to_data(state.game), "paused": state.paused}
    if part == "previous":
        return game_to_data(state.previous) if state.previous else None
    return records_to_data(state.records) if part == "records" else asdict(state.settings)


def with_part(part: str, data: object, state: State) -> State:
    if not isinstance(data, dict):
        raise ReadError("the data is damaged")
    if part == "game":
        game = game_from_data(data)
        return replace(state, game=game, paused=data.get("paused") is True and not game.won)
    if part == "previous":
        return replace(state, previous=game_from_data(data))
    if part == "records":
        return replace(state, records=records_from_data(data))
    return replace(state, settings=settings_from_data(data))


def encode(data: Data) -> str:
    return json.dumps({"version": VERSION, **data}, separators=(",", ":"))


def decode(stored: str | bytes) -> Data:
    try:
        data = json.loads(stored)
    except (ValueError, RecursionError):
        raise ReadError("the data is cut short or damaged") from None
    if _count(data, "version") > VERSION:
        raise ReadError("the data comes from a newer version of the game")
    return dict(data)


def game_to_data(game: Game) -> Data:
    return {
        "draw": game.deal.draw,
        "deal": game.deal.name,
        "kind": game.deal.kind,
        "grade": game.deal.grade,
        "day": game.deal.day,
        "entries": [entry.text for entry in game.entries],
        "cursor": game.cursor,
        "clock_ms": game.clock_ms,
        "time_charged": game.time_charged,
        "started": game.started,
        "ever_won": game.ever_won,
        "practice": game.practice,
        "helped": game.helped,
        "serial": game.serial,
    }


def game_from_data(data: Data) -> Game:
    """Loading replays every move, so a game that loads is a legal one."""
    # A version 1 game that was counted gets a serial, so that leaving it ends the streak too.
    counted = data.get("started") is True and data.get("practice") is False
    data = _GAME_SINCE_1 | {"serial": int(counted)} | data
    kind = _field(data, "kind", str)
    if kind not in tuple(Kind):
        raise ReadError(f"{quoted(kind)} is not a kind of deal")
    deal = Deal.named(_field(data, "deal", str), read_draw(_count(data, "draw")), Kind(kind))
    if data["grade"] not in ("", *GRADES):
        raise ReadError(f"{quoted(data['grade'])} is not a grade")
    deal = replace(deal, grade=data["grade"], day=_day(data["day"]) if data["day"] != "" else "")
    entries = _replay(deal, _field(data, "entries", list))
    if _count(data, "cursor") > len(entries):
        raise ReadError("its cursor is past its last move")
    return Game(
        deal,
        entries,
        cursor=_count(data, "cursor"),
        clock_ms=_count(data, "clock_ms"),
        time_charged=_count(data, "time_charged"),
        started=_field(data, "started", bool),
        ever_won=_field(data, "ever_won", bool),
        practice=_field(data, "practice", bool),
        helped=_field(data, "helped", bool),
        serial=_count(data, "serial"),
    )


def _replay(deal: Deal, written: list[object]) -> tuple[Entry, ...]:
    entries = []
    position = deal.start
    for number, line in enumerate(written, 1):
        try:
            move, clock_ms, points, by = str(line).split(" ")
            # At this balance a cost meets the floor exactly where it did when it was played.
            entry = make_entry(position, Move.parse(move), Actor(by), int(clock_ms), -int(points))
        except IllegalMoveError as error:
            raise ReadError(f"at move {number}, {error}") from error
        except ValueError:
            raise ReadError(f"move {number} is unreadable") from None
        if not 0 <= entry.clock_ms < _LARGEST_NUMBER:
            raise ReadError(f"move {number} has an impossible time")
        if entry.points != int(points):
            raise ReadError(f"move {number} cannot score {quoted(points)}")
        entries.append(entry)
        position = entry.position
    return tuple(entries)


def records_to_data(records: Records) -> Data:
    modes = {f"draw{draw}": asdict(mode) for draw, mode in records.modes.items()}
    return {"points": records.points, **modes}


def records_from_data(data: Data) -> Records:
    def mode(part: Data) -> ModeRecord:
        part = _RECORD_SINCE_1 | part
        return ModeRecord(
            played=_count(part, "played"),
            wins=_count(part, "wins"),
            best_score=_best(part, "best_score"),
            best_seconds=_best(part, "best_seconds"),
            fewest_moves=_best(part, "fewest_moves"),
            unaided_wins=_count(part, "unaided_wins"),
            best_streak=_count(part, "best_streak"),
            recent=tuple(map(_result, _field(part, "recent", list))),
            streak_before_recent=_count(part, "streak_before_recent"),
            days_won=tuple(map(_day, _field(part, "days_won", list))),
        )

    modes = {draw: mode(_field(data, f"draw{draw}", dict)) for draw in DRAW_MODES}
    return Records(_count(data, "points"), modes)


def settings_from_data(data: Data) -> Settings:
    """A setting that is absent has its default, so new ones need no migration."""
    chosen = {name: data[name] for name in CHOICES if name in data}
    for name, value in chosen.items():
        if repr(value) not in map(repr, CHOICES[name]):
            raise ReadError(f"{name} cannot be {quoted(value)}")
    return Settings(**chosen)


def _field(data: object, name: str, kind: type[_T]) -> _T:
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise ReadError(f'"{name}" is missing or damaged')
    return value


def _best(data: Data, name: str) -> int | None:
    return None if data.get(name, 0) is None else _count(data, name)


def _result(value: object) -> Result:
    pair = dict(zip(Result._fields, value, strict=False)) if isinstance(value, list) else {}
    return Result(_count(pair, "serial"), _best(pair, "score"))


def _day(value: object) -> str:
    try:
        return date.fromisoformat(str(value)).isoformat()
    except ValueError:
        raise ReadError(f"{quoted(value)} is not a date") from None


def _count(data: object, name: str) -> int:
    value = _field(data, name, int)
    if not 0 <= value < _LARGEST_NUMBER:
        raise ReadError(f'"{name}" is out of range')
    return value
