"""The stored form of a game."""

from dataclasses import replace

from app.storage.forms import LARGEST_NUMBER, Data, bad_value, choice, count, day, field
from engine.causes import Cause
from engine.deals import Deal, Kind
from engine.errors import IllegalMoveError, ReadError, quoted
from engine.game import Actor, Entry, Game, make_entry
from engine.moves import Move
from engine.position import DRAW_MODES
from solver.grading import GRADES

# What version 1 lacks. It did not note help, so none of its games can be said to have had none.
_SINCE_VERSION_1: Data = {"grade": "", "day": "", "helped": True}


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
    data = _SINCE_VERSION_1 | {"serial": int(counted)} | data
    draw, kind = choice(data, "draw", DRAW_MODES), choice(data, "kind", tuple(Kind))
    deal = replace(
        Deal.named(field(data, "deal", str), draw, kind),
        grade=choice(data, "grade", ("", *GRADES)),
        day="" if data["day"] == "" else day("day", data["day"]),
    )
    entries, cursor = _replay(deal, field(data, "entries", list)), count(data, "cursor")
    if cursor > len(entries):
        raise bad_value("cursor", cursor)
    game = Game(
        deal,
        entries,
        cursor,
        clock_ms=count(data, "clock_ms"),
        time_charged=count(data, "time_charged"),
        started=field(data, "started", bool),
        ever_won=field(data, "ever_won", bool),
        practice=field(data, "practice", bool),
        helped=field(data, "helped", bool),
        serial=count(data, "serial"),
    )
    return game.go_to(cursor)  # A save may have more time charged than its moves have earned.


def _replay(deal: Deal, written: list[object]) -> tuple[Entry, ...]:
    entries = []
    position = deal.start
    for number, line in enumerate(written, 1):
        try:
            move, clock_ms, points, by = str(line).split(" ")
            # At this balance a cost meets the floor exactly where it did when it was played.
            entry = make_entry(position, Move.parse(move), Actor(by), int(clock_ms), -int(points))
        except IllegalMoveError as error:
            raise ReadError(Cause.ILLEGAL_MOVE(number=number, move=move), error.objection) from None
        except ValueError:
            raise ReadError(Cause.MOVE_DAMAGED(number=number)) from None
        if not 0 <= entry.clock_ms < LARGEST_NUMBER:
            raise ReadError(Cause.MOVE_DAMAGED(number=number))
        if entry.points != int(points):
            raise ReadError(Cause.MOVE_SCORE(number=number, text=quoted(points)))
        entries.append(entry)
        position = entry.position
    return tuple(entries)
