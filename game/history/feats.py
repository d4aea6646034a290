"""What one win achieved, against the rest of the log."""

from functools import lru_cache
from typing import NamedTuple

from game.history.log import Log
from game.history.records import mode_record
from game.history.rows import Outcome, Row


class Feats(NamedTuple):
    """All are among the games with the same rules. A first win has no best to beat."""

    best_time: bool = False
    best_score: bool = False
    fewest_moves: bool = False
    streak: int = 0  # The current one, if this win is part of it.


@lru_cache(maxsize=1)  # It reads the whole log, and is asked for at every drawing.
def feats_of(log: Log, row: Row) -> Feats:
    if row.outcome is not Outcome.WON or not row.counts:
        return Feats()
    record = mode_record(log, row.rules)
    score, seconds, moves = mode_record(log.with_row(row._replace(uncounted=True)), row.rules).bests
    return Feats(
        best_time=seconds is not None and row.seconds < seconds,
        best_score=record.wins > 1 and score is not None and row.score > score,
        fewest_moves=moves is not None and row.moves < moves,
        streak=record.streak if row in record.results[-record.streak :] else 0,
    )
