"""Keeps each game's count of good decisions in the log, once all of its moves have been judged."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from app.coach import analysis
from app.history.log import Log
from app.history.rows import Row
from app.solving.jobs import Judge
from app.solving.knowledge import Knowledge
from app.state import State
from engine.errors import ReadError
from engine.game import Game

_LEAST_TURNS = 5  # A shorter game says too little of its player.
_LATEST = 10  # Games begun, and games left. Any older one is judged only when it is reviewed.


def next_job(state: State, known: Knowledge) -> Judge | None:
    for _, game in _unrated(state):
        if job := analysis.next_to_judge(game, analysis.judgements_of(game, known)):
            return job
    return None


def with_decisions(state: State, known: Knowledge) -> State:
    for row, game in _unrated(state):
        if not (decisions := analysis.decisions(game, analysis.judgements_of(game, known))):
            break
        state = replace(state, log=state.log.with_row(row._replace(decisions=decisions)))
    return state


def _unrated(state: State) -> Iterator[tuple[Row, Game]]:
    """The one on the table comes first. The player's own waits for its win, as it may change."""
    for row in _unrated_rows(state.log, state.game.id):
        if (row.won or row.id != state.own.game.id) and (game := _if_long_enough(row)):
            yield row, game


@lru_cache(maxsize=1)  # It is asked for after every move.
def _unrated_rows(log: Log, on_table: int) -> list[Row]:
    left = map(log.find, (on_table, *log.recent[: -_LATEST - 1 : -1]))
    rows = dict.fromkeys(filter(None, [*left, *islice(log.newest_first(), _LATEST)]))
    return [row for row in rows if row.id and row.rules.stock_is_known and not row.decisions]


@lru_cache(maxsize=2 * _LATEST + 1)
def _if_long_enough(row: Row) -> Game | None:
    with suppress(ReadError):
        game = row.game()
        turns = game.deal.start.face_down - game.position_at(len(game.entries)).face_down
        return game if turns >= _LEAST_TURNS else None
    return None
