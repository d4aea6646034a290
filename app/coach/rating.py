"""Keeps each game's accuracy in the log, once all of its moves have been judged."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from app.coach import analysis
from app.coach.fair_knowledge import FairKnowledge, Stretch
from app.history.rows import Row
from app.state import State
from engine.errors import ReadError
from engine.game import Game

_LEAST_TURNS = 5  # A shorter game says too little of its player.


def next_to_judge(state: State, fair: FairKnowledge) -> Stretch | None:
    stretches = (analysis.next_to_judge(game, fair) for _, game in _unrated(state))
    return next(filter(None, stretches), None)


def with_accuracies(state: State, fair: FairKnowledge) -> State:
    for row, game in _unrated(state):
        if (accuracy := analysis.accuracy(analysis.judgements_of(game, fair))) is not None:
            state = replace(state, log=state.log.with_row(row._replace(accuracy=str(accuracy))))
    return state


def _unrated(state: State) -> list[tuple[Row, Game]]:
    """The game just won or under review, and the one last left. A game in play may yet change."""
    is_settled = state.game.won or state.game.id != state.own.game.id
    rows = [state.log.find(state.game.id) if is_settled else None, state.log.previous]
    unrated = [
        row for row in rows if row and row.id and not (row.accuracy or row.rules.has_pass_limit)
    ]
    return [(row, game) for row in unrated if (game := _if_long_enough(row))]


@lru_cache(maxsize=2)
def _if_long_enough(row: Row) -> Game | None:
    with suppress(ReadError):
        game = row.game()
        turns = game.deal.start.face_down - game.position_at(len(game.entries)).face_down
        return game if turns >= _LEAST_TURNS else None
    return None
