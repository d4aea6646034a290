"""Judges recent games in the background, and keeps their decisions and lessons in the log."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from math import ceil

from engine import Actor, Game, Help, ReadError
from game.history.log import Log
from game.history.rows import Lapse, Row
from game.learn.mistakes import RECENT_GAMES
from game.state import State
from solver.coach import analysis
from solver.coach.jobs import Job
from solver.coach.knowledge import Knowledge
from solver.coach.lessons import studied

_LEAST_MOVES = 20  # A shorter game says too little of its player, and is judged only if reviewed.
_LATEST_LEFT = 10


def next_job(state: State, known: Knowledge) -> Job[object] | None:
    jobs = (_judged(row, known, known.answers_heard)[1] for row in _unjudged(state))
    return next(filter(None, jobs), None)


def is_judging(state: State) -> bool:
    return any(_unjudged(state))


def with_judgements(state: State, known: Knowledge) -> State:
    for row in _unjudged(state):
        judged, job = _judged(row, known, known.answers_heard)
        state = state if judged == row else replace(state, log=state.log.with_row(judged))
        if job:
            break
    return state


def _unjudged(state: State) -> Iterator[Row]:
    """The one on the table comes first. The player's own waits for its end, as it may change."""
    rows = _unjudged_rows(state.log, state.game.id)
    return (row for row in rows if (row.won or row.id != state.game_in_play) and _game(row))


@lru_cache(maxsize=1)  # It is asked for after every move.
def _unjudged_rows(log: Log, on_table: int) -> list[Row]:
    left = map(log.find, (on_table, *log.recent[: -_LATEST_LEFT - 1 : -1]))
    latest = filter(_can_be_judged, islice(log.newest_first(), 3 * RECENT_GAMES))
    rows = dict.fromkeys([*filter(None, left), *islice(latest, RECENT_GAMES)])
    return [row for row in rows if row.lapses is None and _can_be_judged(row)]


def _can_be_judged(row: Row) -> bool:
    is_of_note = row.moves >= _LEAST_MOVES or row.won or row.lost or Help.REVIEW in row.help
    return bool(row.id and row.has_moves and row.rules.is_graded and is_of_note)


@lru_cache(maxsize=1)  # So a move costs no judging: only an answer can change it.
def _judged(row: Row, known: Knowledge, _answers_heard: int) -> tuple[Row, Job[object] | None]:
    """A row with what is known so far. Decisions come first, since the win card shows them."""
    game = _game(row)
    assert game
    judgements = analysis.judgements_of(game, known)
    if job := analysis.next_to_judge(game, judgements):
        return row, job
    row, study = row._replace(decisions=analysis.decisions(game, judgements)), studied(game, known)
    if study.all_lessons is None:
        return row, study.job
    own = [each for each in study.lessons if game.entries[each.made].by is not Actor.LINK]
    lapses = (Lapse(each.made, each.diagnosis.idea, ceil(100 * each.mistake.loss)) for each in own)
    return row._replace(lapses=tuple(lapses)), None


@lru_cache(maxsize=2)
def _game(row: Row) -> Game | None:
    with suppress(ReadError):
        return row.game()
    return None
