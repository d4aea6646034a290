"""The records, as the statistics dialog shows them."""

from typing import NamedTuple

from app.history.records import WINS, ModeRecord, Tally
from app.history.rows import Row
from app.locales import formats, tr, tr_plural
from app.view.words import history as words
from app.view.words.names import chance, clock, draw_name
from engine.scoring import POINTS_FOR_A_WIN
from solver.grading import GRADES

RECENT_GAMES = 30
_NO_RECORD = "\N{EN DASH}"
_MOST_POINTS = 40
_LEAST_WINDOW = 10


class Trend(NamedTuple):
    """A share as it has gone, each point being its mean over the latest `window` games."""

    window: int
    shares: list[float]
    first: Row
    last: Row


class Chart(NamedTuple):
    points: str  # For a polyline in a box of 100 by 100.
    first_day: str
    last_day: str
    caption: str


def fields(draw: int, mode: ModeRecord) -> dict[str, str]:
    accuracies = [int(row.accuracy) / 100 for row in mode.results if row.accuracy][-RECENT_GAMES:]
    figures: dict[str, int | str | None] = {
        "played": mode.played,
        "wins": mode.wins,
        "rate": chance(mode.wins / mode.played) if mode.played else None,
        "streak": mode.streak,
        "best-streak": mode.best_streak,
        "accuracy": formats().percent(_mean(accuracies)) if accuracies else None,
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


def charts(results: list[Row]) -> list[Chart]:
    """Of the win rate and the accuracy, once there are games enough."""
    rated, found = [row for row in results if row.accuracy], []
    if wins := trend(results, [float(row.outcome in WINS) for row in results], _LEAST_WINDOW):
        caption = tr_plural(
            "Win rate over {count} game at a time: from {start} to {end}.",
            "Win rate over {count} games at a time: from {start} to {end}.",
            wins.window,
            **_span(wins),
        )
        found.append(_chart(wins, caption))
    if accuracy := trend(rated, [int(row.accuracy) / 100 for row in rated], least_window=1):
        found.append(_chart(accuracy, tr("Accuracy: from {start} to {end}.", **_span(accuracy))))
    return found


def trend(rows: list[Row], values: list[float], least_window: int) -> Trend | None:
    """It starts once half a window has been played, since a first game is all or nothing."""
    stride = max(len(rows) // _MOST_POINTS, 1)
    window = max(least_window, stride)
    ends = range(len(rows), (window - 1) // 2, -stride)[::-1]
    if len(ends) < 2:
        return None
    shares = [_mean(values[max(end - window, 0) : end]) for end in ends]
    return Trend(window, shares, rows[ends[0] - 1], rows[-1])


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)


def _span(trend: Trend) -> dict[str, object]:
    start, end = (formats().percent(trend.shares[index]) for index in (0, -1))
    return {"start": start, "end": end}


def _chart(trend: Trend, caption: str) -> Chart:
    last = len(trend.shares) - 1
    points = (
        f"{100 * n / last:.1f},{100 - 100 * share:.1f}" for n, share in enumerate(trend.shares)
    )
    return Chart(
        " ".join(points), words.day_begun(trend.first), words.day_begun(trend.last), caption
    )


def _tally(tally: Tally | None) -> str | None:
    # Translators: in a narrow cell.
    return tally and tr("{wins} of {games}", wins=tally.wins, games=tally.played)


def _recent(draw: int, results: list[Row]) -> str:
    name, wins = draw_name(draw), sum(row.outcome in WINS for row in results)
    if not results:
        return tr("{draw}: no games yet", draw=name)
    return tr("{draw}: won {wins} of the last {games}", draw=name, wins=wins, games=len(results))
