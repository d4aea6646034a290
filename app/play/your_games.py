"""What can be done with a game in the log, which is named by its id."""

from collections.abc import Callable
from dataclasses import replace

from app.history.rows import Flag, Row
from app.play import dialogs, games
from app.state import State, Step
from app.state.dialogs import Dialog
from app.state.events import DealWanted, Sharing
from app.state.notices import BadGame
from engine.deals import Deal
from engine.errors import ReadError
from engine.game import Game

OnGame = Callable[[State, Game], Step]


def by_id(action: OnGame) -> Callable[[State, int], Step]:
    return lambda state, id: _on_row(state, state.log.find(id), action)


def on_previous(action: OnGame) -> Callable[[State], Step]:
    return lambda state: _on_row(state, state.log.previous, action)


def play_daily(state: State, deal: Deal) -> Step:
    """It resumes if it is in progress."""
    if row := games.unfinished_daily(state, deal):
        return _on_row(state, row, games.resume)
    return games.open_game(state, Game(deal))


def replay(state: State, game: Game) -> Step:
    return games.open_game(state, Game.of(game.deal))


def share(state: State, game: Game) -> Step:
    return Step(state, Sharing(game)).then(dialogs.open_dialog, Dialog.SHARE)


def star(state: State, id: int) -> Step:
    return _edited(state, id, lambda row: row.flagged(Flag.STARRED, Flag.STARRED not in row.flags))


def delete(state: State, id: int) -> Step:
    """Its moves go, and it leaves the list. Its result stays."""
    state = replace(state, log=state.history)
    step = _edited(state, id, lambda row: row._replace(play="").flagged(Flag.DELETED, True))
    return Step(step.state, DealWanted()) if id == state.own.game.id else step


def restore(state: State, deleted: Row, was_on_table: bool = False) -> Step:
    """`deleted` is the row as it was before."""
    step = _edited(state, deleted.id, lambda row: deleted if Flag.DELETED in row.flags else row)
    if was_on_table:
        step = step.then(by_id(games.resume), deleted.id)
    return Step(replace(step.state, dialogs=state.dialogs), *step.events)


def reset_statistics(state: State) -> Step:
    return Step(replace(state, log=state.log.reset()))


def reset_vegas_total(state: State) -> Step:
    log = state.log
    reset_at = log.vegas_reset_at + log.vegas_total(state.own.game)
    return Step(replace(state, log=replace(log, vegas_reset_at=reset_at)))


def _edited(state: State, id: int, edit: Callable[[Row], Row]) -> Step:
    row = state.log.find(id)
    return Step(replace(state, log=state.log.with_row(edit(row))) if row else state)


def _on_row(state: State, row: Row | None, action: OnGame) -> Step:
    """Another tab may have taken the game away since this one offered it."""
    if not row or Flag.DELETED in row.flags:
        return Step(state)
    if row.id and row.id == state.own.game.id:
        return action(state, state.own.game)
    try:
        game = row.game()
    except ReadError as error:
        return Step(replace(state, notice=BadGame(error), dialogs=()))
    return action(state, game)
