"""From the three parts of versions 1 and 2 to a game and a log, with every figure unchanged.

Their totals are carried as they are. Their recent results become rows, since a streak depends on
the order, and their two games take the places of their own results.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from app.history.carried import Carried, Totals
from app.history.log import Log
from app.history.rows import UNCOUNTED, Flag, Outcome, Row
from app.state import State
from app.storage.forms import Data, count, count_or_none, field
from app.storage.history import totals_from_data
from app.storage.old_games import OldGame, old_game
from engine.deals import Kind
from engine.game import Game
from engine.position import DRAW_MODES
from engine.rules import Rules

_SINCE_VERSION_1: Data = {
    "fewest_moves": None,
    "unaided_wins": 0,
    "best_streak": 0,
    "recent": [],
    "streak_before_recent": 0,
    "days_won": [],
}


class OldResult(NamedTuple):
    draw: int
    serial: int
    score: int | None  # None if it was given up.


class OldRecords(NamedTuple):
    carried: Carried = Carried()
    results: tuple[OldResult, ...] = ()


def old_records(data: Data) -> OldRecords:
    modes = {draw: _SINCE_VERSION_1 | field(data, f"draw{draw}", dict) for draw in DRAW_MODES}
    totals = [totals_from_data(m | {"streak": m["streak_before_recent"]}) for m in modes.values()]
    results = [_result(draw, r) for draw, m in modes.items() for r in field(m, "recent", list)]
    return OldRecords(Carried(count(data, "points"), *totals), tuple(results))


# By key. Each gives the argument of that name to `migrated`.
OLD_PARTS: dict[str, Callable[[Data], Any]] = {
    "previous": old_game,
    "game": old_game,
    "records": old_records,
}


class _Played(NamedTuple):
    """A game of which the result, the moves or both were kept."""

    draw: int
    result: OldResult | None
    old: OldGame | None = None


def migrated(
    state: State,
    game: OldGame | None = None,
    previous: OldGame | None = None,
    records: OldRecords | None = None,
) -> State:
    carried, results = records or OldRecords()
    log = Log(carried=Carried(carried.points, *map(_made_possible, carried[1:])))
    played = _in_order(results, previous, game)
    for id, each in enumerate(played, 1):
        log = log.with_new(_row(each, log.era)._replace(id=id).flagged(Flag.CARRIED, True))

    def numbered(old: OldGame) -> Game:
        return replace(old.game, id=next((n for n, p in enumerate(played, 1) if p.old is old), 0))

    state = replace(state, log=log.with_previous(numbered(previous)) if previous else log)
    return state.with_saved_game(numbered(game), paused=game.paused) if game else state


def _in_order(
    results: tuple[OldResult, ...], previous: OldGame | None, current: OldGame | None
) -> list[_Played]:
    played = [_Played(result.draw, result) for result in results]
    for old in (current, previous):
        if not (old and old.game.started):
            continue
        draw = old.game.deal.rules.draw
        has_result = old.ever_won or old is previous
        places = [n for n, p in enumerate(played) if has_result and _is_result_of(p, old)]
        if places:
            played[places[-1]] = played[places[-1]]._replace(old=old)
        else:
            played.insert(len(played) if old is current else 0, _Played(draw, None, old))
    # Each mode had its own order. The current game's mode comes last, so that it is the newest.
    last = current.game.deal.rules.draw if current else 0
    return sorted(played, key=lambda each: each.draw == last)


def _is_result_of(played: _Played, old: OldGame) -> bool:
    if played.old or not played.result or (old.game.practice and not old.serial):
        return False
    draw, serial, score = played.result
    return (draw, serial, score is not None) == (old.game.deal.rules.draw, old.serial, old.ever_won)


def _row(played: _Played, era: int) -> Row:
    draw, result, old = played
    row = Row.of(old.game) if old else Row(0, Outcome.UNFINISHED, Rules(draw), Kind.SHARED, "")
    if result and result.score is not None:
        return row._replace(outcome=Outcome.WON_EARLIER, score=result.score, era=era)
    if old and old.ever_won:  # The recent results lack it, so the new ones do too.
        won = Outcome.WON_IN_PRACTICE if old.game.practice else Outcome.WON_EARLIER
        return row._replace(outcome=won, era=UNCOUNTED)
    return row._replace(era=era if result or (old and old.serial) else UNCOUNTED)


def _made_possible(totals: Totals) -> Totals:
    """Version 1 counted a win without its game, if the records were lost in between."""
    return totals._replace(played=max(totals.played, totals.wins))


def _result(draw: int, value: object) -> OldResult:
    pair = dict(zip(("serial", "score"), value, strict=False)) if isinstance(value, list) else {}
    return OldResult(draw, count(pair, "serial"), count_or_none(pair, "score"))
