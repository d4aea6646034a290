"""From a game, a previous game and records to a game and a log, with every figure unchanged.

The totals are carried as they are. The recent results become rows, since a streak depends on their
order, and the two games take the places of their own results.
"""

from dataclasses import replace
from typing import NamedTuple

from engine import Game, Kind
from engine.position import DRAW_MODES
from game.history.play_text import write_play
from game.storage.damage import Damage
from game.storage.forms import Data, count, count_or_none, field
from game.storage.upgrades.version2_games import OldGame, old_game
from game.storage.upgrades.version3 import NO_TOTALS, Row3, checked_totals

_KINDS = {Kind.WINNABLE: "w", Kind.SHUFFLE: "s", Kind.SHARED: "e", Kind.DAILY: "d"}
_UNCOUNTED, _FIRST_ERA = 0, 1


class OldResult(NamedTuple):
    draw: int
    serial: int
    score: int | None  # None if it was given up.


class _Played(NamedTuple):
    """A game of which the result, the moves or both were kept."""

    draw: int
    result: OldResult | None
    old: OldGame | None = None


def upgraded(save: Data, damage: Damage) -> Data:
    games: dict[str, OldGame] = {}
    carried: Data = {"points": 0, "draw1": NO_TOTALS, "draw3": NO_TOTALS}
    results: tuple[OldResult, ...] = ()
    with damage.noted("records"):
        carried, results = _records(field(save, "records", dict))
    for key in ("game", "previous"):
        if save.get(key) is not None:
            with damage.noted(key):
                games[key] = old_game(field(save, key, dict))
    game, previous = games.get("game"), games.get("previous")
    played = _in_order(results, previous, game)
    rows = [_row(each)._replace(id=id) for id, each in enumerate(played, 1)]

    def numbered(old: OldGame) -> Row3:
        id = next((id for id, each in enumerate(played, 1) if each.old is old), 0)
        return _row_of(replace(old.game, id=id))

    history = {
        "previous": (numbered(previous).id or str(numbered(previous))) if previous else 0,
        **{"recent": [], "era": _FIRST_ERA, "vegas_reset_at": 0, "carried": carried},
        "games": [str(row._replace(flags=f"{row.flags}c")) for row in rows],
    }
    rest = {key: part for key, part in save.items() if key not in ("game", "previous", "records")}
    on_table = {"game": {"row": str(numbered(game)), "paused": game.paused}} if game else {}
    return rest | {"history": history} | on_table


def _records(data: Data) -> tuple[Data, tuple[OldResult, ...]]:
    carried: Data = {"points": count(data, "points")}
    results = []
    for draw in DRAW_MODES:
        mode = field(data, f"draw{draw}", dict)
        carried[f"draw{draw}"] = checked_totals(mode | {"streak": mode.get("streak_before_recent")})
        results += [_result(draw, value) for value in field(mode, "recent", list)]
    return carried, tuple(results)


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


def _row(played: _Played) -> Row3:
    draw, result, old = played
    row = _row_of(old.game) if old else Row3(0, "U", str(draw), "e", "#")
    if result and result.score is not None:
        return row._replace(outcome="E", score=result.score, era=_FIRST_ERA)
    if old and old.ever_won:  # The recent results lack it, so the new ones do too.
        return row._replace(outcome="P" if old.game.practice else "E", era=_UNCOUNTED)
    return row._replace(era=_FIRST_ERA if result or (old and old.serial) else _UNCOUNTED)


def _row_of(game: Game) -> Row3:
    deal, won = game.deal, "P" if game.practice else "W"
    return Row3(
        *(game.id, "S" if not game.started else won if game.won else "U", str(deal.rules.draw)),
        *(_KINDS[deal.kind], f"#{deal.name}", deal.grade or "", str(deal.day or "")),
        *(str(game.seconds), game.score, str(game.cursor)),
        help="".join(sorted(game.help)),
        flags="p" if game.practice else "",
        play=write_play(game),
    )


def _result(draw: int, value: object) -> OldResult:
    pair = dict(zip(("serial", "score"), value, strict=False)) if isinstance(value, list) else {}
    return OldResult(draw, count(pair, "serial"), count_or_none(pair, "score"))
