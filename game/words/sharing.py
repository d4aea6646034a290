"""A result, as it is sent and as a friend sees it."""

from engine.deals import Result
from game.history.rows import Row
from game.locales import formats, tr, tr_plural
from game.state import Settings
from game.words.names import clock, rules_name


def result_of(row: Row, settings: Settings) -> Result:
    return Result(row.moves, None if settings.hide_score else row.seconds, row.unaided)


def boast(row: Row, result: Result) -> str:
    values = {"rules": rules_name(row.rules), "result": _figures(result)}
    if row.day:
        day = formats().short_day(row.day)
        return tr(
            "I won the Klondike daily deal for {day} ({rules}): {result}. Can you beat that?",
            day=day,
            **values,
        )
    return tr("I won this Klondike deal ({rules}): {result}. Can you beat that?", **values)


def to_beat(result: Result, settings: Settings) -> str:
    # Translators: a friend's result, which the player tries to do better than.
    return tr("To beat: {result}", result=_as_shown(result, settings))


def friends(result: Result, settings: Settings) -> str:
    return tr("Your friend: {result}", result=_as_shown(result, settings))


def _as_shown(result: Result, settings: Settings) -> str:
    return _figures(result._replace(seconds=None) if settings.hide_score else result)


def _figures(result: Result) -> str:
    time = "" if result.seconds is None else clock(result.seconds)
    moves = tr_plural("{count} move", "{count} moves", result.moves)
    return " · ".join(filter(None, [time, moves, tr("without help") if result.unaided else ""]))
