"""The records, as the statistics dialog shows them."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from engine import Rules
from game.deals import level
from game.history.records import ModeRecord, Tally
from game.history.rows import MAIN_PURSE, WINS, Outcome, Purse, Row
from game.history.tries import Try
from game.learn.rating import FIRST_RATING, ratings
from game.locales import formats, tr, tr_plural
from game.words import history as words
from game.words.names import chance, clock, draw_name, grade_name, rules_name
from solver.coach.advice import Decisions
from solver.grading import GRADES

RECENT_GAMES = 30
NO_RECORD = "\N{EN DASH}"
_MOST_POINTS = 40
_LEAST_WINDOW = 10
_LEAST_RESULTS = 5
_FLAT = 0.01


class Trend(NamedTuple):
    points: str  # For a polyline in a box of 100 by 100.
    scale: tuple[str, ...]  # From the top, with a line for each.
    first_day: str
    last_day: str
    caption: str


def kin_name(rules: Rules) -> str:
    if rules.is_usual:
        return tr("Vegas") if rules.pays_by_the_card else tr("Standard")
    return rules_name(rules)


def traits(rules: Rules) -> list[str]:
    """For the style sheet, which leaves out the rows and the column that do not apply."""
    return ["vegas"] * rules.pays_by_the_card + [f"draw-{each.draw}" for each in rules.kin]


def fields(draw: int, mode: ModeRecord) -> dict[str, str]:
    recent = _decisions(mode.results)[-RECENT_GAMES:]
    good, real = (sum(made[n] for made in recent) for n in range(2))
    wins = [row for row in mode.results if row.outcome is Outcome.WON]
    scores = [row.score for row in mode.results if not Purse.of(row).is_of_winnable_deals]
    figures: dict[str, int | str | None] = {
        "played": mode.played,
        "wins": mode.wins,
        "rate": chance(mode.wins / mode.played) if mode.played else None,
        "streak": mode.streak,
        "best-streak": mode.best_streak,
        "decisions": formats().percent(good / real) if real else None,
        "unaided": mode.unaided_wins,
        "points": mode.points,
        "average-time": clock(round(_mean([row.seconds for row in wins]))) if wins else None,
        "average-moves": round(_mean([row.moves for row in wins])) if wins else None,
        "average-return": round(_mean(scores)) if scores else None,
        "broke-even": _tally(Tally(sum(s >= 0 for s in scores), len(scores))) if scores else None,
        "recent": _recent(draw, mode.results[-RECENT_GAMES:]),
    }
    for prefix, bests in (("", mode.bests), ("unaided-", mode.unaided_bests)):
        figures[f"{prefix}best-time"] = None if bests.seconds is None else clock(bests.seconds)
        figures[f"{prefix}best-score"] = bests.score
        figures[f"{prefix}fewest-moves"] = bests.moves
    for grade in (*GRADES, None):
        figures[f"grade-{grade or 'none'}"] = _tally(mode.by_grade.get(grade))
    number = formats().number
    return {
        f"{name}-{draw}": number(figure) if isinstance(figure, int) else figure or NO_RECORD
        for name, figure in figures.items()
    } | {f"streak-note-{draw}": _streak_note(draw, mode)}


def charts(results: list[Row]) -> list[Trend]:
    """Charts of the win rate and good decisions, once enough games can show a change."""

    def of_wins(window: int, **ends: str) -> str:
        return tr_plural(
            "Win rate over {count} game at a time: from {start} to {end}.",
            "Win rate over {count} games at a time: from {start} to {end}.",
            window,
            **ends,
        )

    def of_decisions(_: int, **ends: str) -> str:
        return tr("Good decisions: from {start} to {end}.", **ends)

    rated = [row for row in results if row.decisions and row.decisions.real]
    wins = _chart(results, [float(row.outcome in WINS) for row in results], _LEAST_WINDOW, of_wins)
    shares = [good / real for good, real in _decisions(rated)]
    return list(filter(None, (wins, _chart(rated, shares, 1, of_decisions))))


def level_chart(climb: list[tuple[Row, int]]) -> Trend | None:
    """Each grade's line is at the middle of its steps."""
    steps = [level.FIRST_STEP, *(step for _, step in climb)]
    if len(steps) <= _LEAST_RESULTS:
        return None
    lowest, span = level.STEPS_A_GRADE // 2, level.STEPS - level.STEPS_A_GRADE
    return Trend(
        _points([(step - lowest) / span for step in _thinned(steps)]),
        tuple(map(grade_name, reversed(GRADES))),
        words.day_begun(climb[0][0]),
        words.day_begun(climb[-1][0]),
        tr("Your level, game by game."),
    )


def vegas_chart(rows: list[Row], purse: Purse = MAIN_PURSE) -> Trend | None:
    """A chart of the total since it was last set to 0. The middle line is breaking even."""
    rows = [row for row in rows if row.is_in_vegas_total and row.score != row.written_off.score]
    if len(rows := [row for row in rows if Purse.of(row) == purse]) < 2:
        return None
    totals = [0, *accumulate(row.score - row.written_off.score for row in rows)]
    reach = max(map(abs, totals))
    return Trend(
        _points([0.5 + total / reach / 2 for total in _thinned(totals)]),
        tuple(map(formats().number, (reach, 0, -reach))),
        words.day_begun(rows[0]),
        words.day_begun(rows[-1]),
        tr("Your total, game by game."),
    )


def rating_chart(tries: list[Try]) -> Trend | None:
    rated = list(ratings(tries))
    if len(rated) < _LEAST_RESULTS:
        return None
    values = [FIRST_RATING, *(value for _, value in rated)]
    low, high = 100 * (min(values) // 100), 100 * (max(values) // 100 + 1)
    return Trend(
        _points([(value - low) / (high - low) for value in _thinned(values)]),
        tuple(map(str, (high, (low + high) // 2, low))),
        formats().day_of(rated[0][0].when),
        formats().day_of(rated[-1][0].when),
        tr("Your rating, puzzle by puzzle."),
    )


def _thinned(values: list[int]) -> list[int]:
    """Evenly spaced ones, with the last among them."""
    return values[:: -max(len(values) // _MOST_POINTS, 1)][::-1]


def _points(shares: list[float]) -> str:
    last = len(shares) - 1
    return " ".join(f"{100 * n / last:.1f},{100 - 100 * y:.1f}" for n, y in enumerate(shares))


def _chart(
    rows: list[Row], values: list[float], least_window: int, caption: Callable[..., str]
) -> Trend | None:
    """A chart of means over a window of games. It starts once half a window is played."""
    stride = max(len(rows) // _MOST_POINTS, 1)
    window = max(least_window, stride)
    ends = range(len(rows), (window - 1) // 2, -stride)[::-1]
    if len(ends) < 2:
        return None
    shares = [_mean(values[max(end - window, 0) : end]) for end in ends]
    if max(shares) - min(shares) < _FLAT:
        return None
    said = caption(window, start=formats().percent(shares[0]), end=formats().percent(shares[-1]))
    first, last = words.day_begun(rows[ends[0] - 1]), words.day_begun(rows[-1])
    return Trend(_points(shares), tuple(map(formats().percent, (1, 0.5, 0))), first, last, said)


def _decisions(rows: list[Row]) -> list[Decisions]:
    return [row.decisions for row in rows if row.decisions and row.decisions.real]


def _streak_note(draw: int, mode: ModeRecord) -> str:
    """Explains a missing streak to a player who has gone back and won earlier games."""
    if not (mode.wins and mode.results and mode.results[-1].is_in_progress):
        return ""
    return tr(
        "{draw}: games count in the order begun, so a game that you left unfinished has set the "
        "streak to 0. If you win it later, it counts as won.",
        draw=draw_name(draw),
    )


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _tally(tally: Tally | None) -> str | None:
    # Translators: in a narrow cell.
    return tally and tr("{wins} of {games}", wins=tally.wins, games=tally.played)


def _recent(draw: int, results: list[Row]) -> str | None:
    name, wins = draw_name(draw), sum(row.outcome in WINS for row in results)
    if not results:
        return None
    return tr("{draw}: won {wins} of the last {games}", draw=name, wins=wins, games=len(results))
