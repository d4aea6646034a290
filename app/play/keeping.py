"""Brings the log up to date after each command. A game is written at its first move and its win.

In between, and until it is left, the game on the table is newer than its row.
"""

from dataclasses import replace
from itertools import count

from app.history.log import Log
from app.history.rows import Flag, Row
from app.play import looking
from app.state import State, Step
from app.state.events import Moved
from app.state.notices import News
from engine.game import Game, Help


def keep(step: Step, date_ms: int) -> Step:
    state = step.state
    if state.away and not looking.is_looking(state):
        state = looking.keep_copy(state)
    own = state.own.game
    if state.settings.light and own.started and not own.won:
        state = state.with_own_game(own.helped_by(Help.LIGHT))
    if state.game.started and not state.away:
        state = _logged(state, date_ms, moved=any(isinstance(e, Moved) for e in step.events))
    return Step(state, *step.events)


def _logged(state: State, date_ms: int, *, moved: bool) -> State:
    game, log = state.game, state.log
    row = log.find(game.id)
    if row and row.won and moved and not game.position_at(len(game.entries)).won:
        # The win stays as it was, and another way of playing it is a game of its own.
        game, row = replace(game, id=0, practice=True), None
        state = replace(state, notice=News.ALREADY_WON)
    if not row:
        game = replace(game, id=game.id or _free_id(log, date_ms))
    elif row.won or not (game.won or (moved and _is_shelved(row, log))):
        return state
    if game.won and not _is_first_attempt(log, game):
        game = game.helped_by(Help.RETRY)
    return replace(state, game=game, log=log.with_game(game, just_played=True))


def _is_shelved(row: Row, log: Log) -> bool:
    """By a reset, or by another tab that has deleted it. A move brings it back."""
    return Flag.DELETED in row.flags or (row.era != log.era and Flag.PRACTICE not in row.flags)


def _free_id(log: Log, date_ms: int) -> int:
    return next(id for id in count(date_ms) if not log.find(id))


def _is_first_attempt(log: Log, game: Game) -> bool:
    """A later attempt spoils that too, unless it was a slip that gave nothing away."""
    attempts = log.attempts_at(game.deal.name)
    if attempts and attempts[0].id != game.id:
        return False
    hidden = game.deal.start.face_down
    return all(r.play and not r.help and r.position().face_down == hidden for r in attempts[1:])
