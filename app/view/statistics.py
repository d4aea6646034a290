"""The records, as the statistics dialog shows them."""

from app.history.records import ModeRecord, Records
from app.locales import formats, tr
from app.view.words.names import clock, draw_name
from engine.scoring import POINTS_FOR_A_WIN

_NO_RECORD = "\N{EN DASH}"


def fields(records: Records) -> dict[str, str]:
    number = formats().number
    values = {"points-in-all": number(records.points)}
    for draw, mode in records.modes.items():
        figures = {
            "played": mode.played,
            "wins": mode.wins,
            "rate": formats().percent(mode.wins / mode.played) if mode.played else None,
            "streak": mode.streak,
            "best-streak": mode.best_streak,
            "best-time": None if mode.best_seconds is None else clock(mode.best_seconds),
            "best-score": mode.best_score,
            "fewest-moves": mode.fewest_moves,
            "unaided": mode.unaided_wins,
            "points": mode.wins * POINTS_FOR_A_WIN[draw],
            "recent": _recent(draw, mode),
        }
        for name, figure in figures.items():
            written = number(figure) if isinstance(figure, int) else figure
            values[f"{name}-{draw}"] = written or _NO_RECORD
    return values


def bars(mode: ModeRecord) -> list[float]:
    """A height up to 1 for each recent game, by its score: 0 if it was given up."""
    highest = max((result.score or 0 for result in mode.recent), default=0) or 1
    return [0 if score is None else 0.3 + 0.7 * score / highest for _, score in mode.recent]


def _recent(draw: int, mode: ModeRecord) -> str:
    name, games = draw_name(draw), len(mode.recent)
    if not games:
        return tr("{draw}: no games yet", draw=name)
    wins = sum(result.score is not None for result in mode.recent)
    return tr("{draw}: won {wins} of the last {games}", draw=name, wins=wins, games=games)
