"""A game as version 2 stored it."""

from dataclasses import replace
from typing import NamedTuple

from engine import Actor, Cause, Deal, Game, Help, Kind, Move, ReadError, Rules
from engine.errors import quoted
from engine.game import Entry
from engine.position import DRAW_MODES
from game.history.play_text import MOST_MOVES, replayed, with_play
from game.storage.forms import LARGEST_NUMBER, Data, choice, count, day, field
from solver.grading import GRADES


class OldGame(NamedTuple):
    game: Game
    serial: int  # Its place among the games played in its mode, or 0 if it was not counted.
    ever_won: bool
    paused: bool


def old_game(data: Data) -> OldGame:
    draw, kind = choice(data, "draw", DRAW_MODES), choice(data, "kind", tuple(Kind))
    deal = replace(
        Deal.named(field(data, "deal", str), Rules(draw), kind),
        grade=choice(data, "grade", ("", *GRADES)) or None,
        day=None if data.get("day") == "" else day(data.get("day")),
    )
    game = Game(
        deal,
        started=field(data, "started", bool),
        practice=field(data, "practice", bool),
        help=frozenset([Help.UNKNOWN] if field(data, "helped", bool) else []),
    )
    figures = (count(data, name) for name in ("cursor", "clock_ms", "time_charged"))
    game = with_play(game, _entries(deal, field(data, "entries", list)), *figures)
    serial, is_paused = count(data, "serial"), data.get("paused") is True
    return OldGame(game, serial, field(data, "ever_won", bool), is_paused)


def _entries(deal: Deal, written: list[object]) -> list[Entry]:
    if len(written) > MOST_MOVES:
        raise ReadError(Cause.TOO_MANY_MOVES(most=MOST_MOVES))
    entries: list[Entry] = []
    for number, line in enumerate(written, 1):
        try:
            words = str(line).split(" ")
            move, clock_ms, points = Move.parse(words[0]), int(words[1]), int(words[2])
            (by,) = map(Actor, words[3:])
        except (ValueError, IndexError):
            raise ReadError(Cause.MOVE_DAMAGED(number=number)) from None
        if not 0 <= clock_ms < LARGEST_NUMBER:
            raise ReadError(Cause.MOVE_DAMAGED(number=number))
        entries.append(replayed(deal, entries, move, by, clock_ms // 1000, -points))
        if entries[-1].points != points:
            raise ReadError(Cause.MOVE_SCORE(number=number, text=quoted(points)))
    return entries
