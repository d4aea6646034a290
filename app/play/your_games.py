"""What can be done with a game in the log, which is named by its id."""

from collections.abc import Callable
from dataclasses import replace

from app.history.rows import Flag, Row
from app.play import dialogs, games
from app.state import Deleted, State, Step
from app.state.dialogs import Dialog
from app.state.events import DealWanted, Sharing
from app.state.notices import Unreadable
from engine.errors import ReadError
from engine.game import Game

OnGame = Callable[[State, Game], Step]


def by_id(action: OnGame) -> Callable[[State, int], Step]:
    return lambda state, id: on_row(state, state.log.find(id), action)


def on_previous(action: OnGame) -> Callable[[State], Step]:
    return lambda state: on_row(state, state.log.previous, action)


def has_previous(state: State) -> bool:
    return state.log.previous is not None


def replay(state: State, game: Game) -> Step:
    return games.open_anew(state, Game.of(game.deal))


def share(state: State, game: Game) -> Step:
    return Step(state, Sharing(game)).then(dialogs.open_dialog, Dialog.SHARE)


def star(state: State, id: int) -> Step:
    return _edited(state, id, lambda row: row.flagged(Flag.STARRED, Flag.STARRED not in row.flags))


def delete(state: State, id: int) -> Step:
    """Its moves go, and it leaves the list. Its result stays."""
    log, is_on_table = state.history, id == state.own.game.id
    if not (row := log.find(id)) or Flag.DELETED in row.flags:
        return Step(state)
    log = log.with_row(row._replace(play="").flagged(Flag.DELETED, True))
    state = replace(state, log=log, deleted={**state.deleted, id: Deleted(row, is_on_table)})
    return Step(state, DealWanted()) if is_on_table else Step(state)


def restore(state: State, id: int) -> Step:
    if id not in state.deleted:
        return Step(state)
    before, was_on_table = state.deleted[id]
    step = _edited(state, id, lambda row: before if Flag.DELETED in row.flags else row)
    if was_on_table:
        step = step.then(by_id(games.resume), id)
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


def on_row(state: State, row: Row | None, action: OnGame) -> Step:
    """Another tab may have taken the game away since this one offered it."""
    if not row or Flag.DELETED in row.flags:
        return Step(state)
    if row.id and row.id == state.own.game.id:
        return action(state, state.own.game)
    try:
        game = row.game()
    except ReadError as error:
        return Step(replace(state, notice=Unreadable("game", error), dialogs=()))
    return action(state, game)
