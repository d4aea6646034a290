"""The records, as the statistics dialog shows them."""

from typing import NamedTuple

from app.history.records import WINS, ModeRecord, Tally
from app.history.rows import Row
from app.locales import formats, tr
from app.view.words import history as words
from app.view.words.names import clock, draw_name
from engine.scoring import POINTS_FOR_A_WIN
from solver.grading import GRADES

RECENT_GAMES = 30
_NO_RECORD = "\N{EN DASH}"
_MOST_POINTS = 40
_LEAST_WINDOW = 10


class Trend(NamedTuple):
    """The win rate as it has gone, over the latest `window` games at each point."""

    window: int
    rates: list[float]
    first: Row
    last: Row


def fields(draw: int, mode: ModeRecord) -> dict[str, str]:
    figures: dict[str, int | str | None] = {
        "played": mode.played,
        "wins": mode.wins,
        "rate": rate(mode.wins, mode.played) if mode.played else None,
        "streak": mode.streak,
        "best-streak": mode.best_streak,
        "unaided": mode.unaided_wins,
        "points": mode.wins * POINTS_FOR_A_WIN[draw],
        "recent": _recent(draw, mode.results[-RECENT_GAMES:]),
    }
    for prefix, bests in (("", mode.bests), ("unaided-", mode.unaided_bests)):
        figures[f"{prefix}best-time"] = None if bests.seconds is None else clock(bests.seconds)
        figures[f"{prefix}best-score"] = bests.score
        figures[f"{prefix}fewest-moves"] = bests.moves
    for grade in (*GRADES, ""):
        figures[f"grade-{grade or 'none'}"] = _tally(mode.by_grade.get(grade))
    number = formats().number
    return {
        f"{name}-{draw}": number(figure) if isinstance(figure, int) else figure or _NO_RECORD
        for name, figure in figures.items()
    }


def rate(wins: int, played: int) -> str:
    """Rounding makes it neither perfect nor nothing."""
    share = wins / played
    return formats().percent(min(max(share, 0.01), 0.99) if 0 < share < 1 else share)


def trend(results: list[Row]) -> Trend | None:
    """It starts once half a window has been played, since a first game is all or nothing."""
    window = max(_LEAST_WINDOW, len(results) // _MOST_POINTS)
    ends = range(len(results), window // 2 - 1, -max(len(results) // _MOST_POINTS, 1))[::-1]
    if len(ends) < 2:
        return None
    won = [row.outcome in WINS for row in results]
    spans = [won[max(end - window, 0) : end] for end in ends]
    return Trend(window, [sum(s) / len(s) for s in spans], results[ends[0] - 1], results[-1])


def trend_points(trend: Trend) -> str:
    """For a polyline in a box of 100 by 100."""
    last = len(trend.rates) - 1
    return " ".join(f"{100 * n / last:.1f},{100 - 100 * r:.1f}" for n, r in enumerate(trend.rates))


def trend_fields(draw: int, trend: Trend) -> dict[str, str]:
    start, end = (formats().percent(trend.rates[index]) for index in (0, -1))
    caption = tr(
        "Win rate over {count} games at a time: from {start} to {end}.",
        count=trend.window,
        start=start,
        end=end,
    )
    return {
        f"trend-{draw}": caption,
        f"trend-from-{draw}": words.day_begun(trend.first),
        f"trend-to-{draw}": words.day_begun(trend.last),
    }


def _tally(tally: Tally | None) -> str | None:
    return tally and tr("{wins} of {games}", wins=tally.wins, games=tally.played)


def _recent(draw: int, results: list[Row]) -> str:
    name, wins = draw_name(draw), sum(row.outcome in WINS for row in results)
    if not results:
        return tr("{draw}: no games yet", draw=name)
    return tr("{draw}: won {wins} of the last {games}", draw=name, wins=wins, games=len(results))
