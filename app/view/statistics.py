"""The records, as the statistics dialog shows them."""

from app.history.records import ModeRecord, Records
from app.view.words import names as text
from engine.scoring import POINTS_FOR_A_WIN


def fields(records: Records) -> dict[str, str]:
    values = {"points-in-all": str(records.points)}
    for draw, mode in records.modes.items():
        figures = {
            "played": mode.played,
            "wins": mode.wins,
            "rate": f"{mode.wins / mode.played:.0%}" if mode.played else None,
            "streak": mode.streak,
            "best-streak": mode.best_streak,
            "best-time": None if mode.best_seconds is None else text.clock(mode.best_seconds),
            "best-score": mode.best_score,
            "fewest-moves": mode.fewest_moves,
            "unaided": mode.unaided_wins,
            "points": mode.wins * POINTS_FOR_A_WIN[draw],
            "recent": text.recent_games(len(mode.recent), sum(map(bool, bars(mode)))),
        }
        for name, figure in figures.items():
            values[f"{name}-{draw}"] = text.NO_RECORD if figure is None else str(figure)
    return values


def bars(mode: ModeRecord) -> list[float]:
    """A height up to 1 for each recent game, by its score: 0 if it was given up."""
    highest = max((result.score or 0 for result in mode.recent), default=0) or 1
    return [0 if score is None else 0.3 + 0.7 * score / highest for _, score in mode.recent]
