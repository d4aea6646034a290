"""Putting another game on the table. The one that was there stays in the log."""

from dataclasses import replace

from engine import Game, Help
from game.history.log import Log
from game.history.rows import Row
from game.state import News, Own, State, Step
from game.state.events import Happened


def restart(state: State) -> Step:
    return begin(state, Game.of(state.game.deal), News.RESTARTED)


def open_anew(state: State, game: Game) -> Step:
    step = begin(state, game, News.GAME_KEPT)
    notice = News.PRACTICE if game.practice else step.state.notice
    return Step(replace(step.state, notice=notice, dialogs=()), *step.events)


def begin(state: State, game: Game, news: News | None) -> Step:
    """Puts a new game on the table. The news is told if an unfinished one has been put aside."""
    was_won, state = state.own.game.won, _switched(state, game)
    if news and is_unfinished(state.log.previous) and not (was_won or state.notice):
        state = replace(state, notice=news)
    return Step(state, Happened.DEALT)


def resume(state: State, game: Game) -> Step:
    state, log = replace(state, dialogs=()), state.log
    if game.id and game.id == state.own.game.id:
        return Step(replace(state.cleared(), own=Own(state.own.game), activity=None))
    if log.previous and log.previous.id == game.id and (game.id or log.previous == Row.of(game)):
        # The way back then leads on, to the game that was left before this one.
        earlier = (log.find(id) for id in reversed(log.recent) if id != game.id)
        previous = next((row.id for row in earlier if row and row.can_continue), 0)
        state = replace(state, log=replace(log, previous_id_or_row=previous))
    if (row := log.find(game.id)) and not game.won and log.has_tries_from(row):
        game = game.helped_by(Help.REVIEW)
    state = _switched(state, game)
    return Step(replace(state, log=state.log.with_game_resumed(game)), Happened.RESUMED)


def is_unfinished(row: Row | None) -> bool:
    return row is not None and row.has_moves and not (row.won or row.lost)


def _switched(state: State, game: Game) -> State:
    log = _put_away(state.log, state.own.game)
    state = replace(state.cleared(), hinted={}, is_nudged=False)
    return replace(state, own=Own(game), activity=None, log=log)


def _put_away(log: Log, game: Game) -> Log:
    """Logs a game that was left. It becomes the previous game, unless that has a better claim."""
    log = log.with_game(game).with_game_left(game.id) if game.id else log.with_deal_seen(game)
    row, previous = log.find(game.id) or Row.of(game), log.previous
    if row.can_continue or row.id in log.recent:
        log = log.with_recent(row.id)
    is_outranked = previous and _claim(previous) > _claim(row)
    return log.with_previous(game) if row.play and not is_outranked else log


def _claim(row: Row) -> int:
    """An unfinished game of the player's beats a link's moves, which beat a win or a bare deal."""
    return 2 if row.can_continue else 1 if is_unfinished(row) else 0
