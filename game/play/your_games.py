"""What can be done with a game in the log, which is named by its id."""

from collections.abc import Callable
from dataclasses import replace

from engine import Game, ReadError
from game.history.families import covers, is_same_game
from game.history.rows import MAIN_PURSE, Purse, Row
from game.play import dialogs, games
from game.state import Deleted, Dialog, State, Step
from game.state.events import DealWanted, Sharing
from game.state.notices import Unreadable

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
    """The star is the game's, so any other branch of that game has it too."""
    if not (row := state.log.find(id)):
        return Step(state)
    when = max(state.date_ms, row.star_changed + 1)  # Another device's clock may be ahead.
    branches = [each for each in state.log.family(row) if is_same_game(each, row)]
    starred = {
        each.id: each._replace(starred=not row.starred, star_changed=when) for each in branches
    }
    return Step(replace(state, log=state.log.with_rows(starred)))


def delete(state: State, id: int) -> Step:
    """Erases a game's moves, and takes it off the list. Its result stays."""
    log, is_on_table = state.history, id == state.own.game.id
    if not (row := log.find(id)) or row.deleted:
        return Step(state)
    log = log.with_row(row.without_moves()._replace(deletions=row.deletions + 1))
    state = replace(state, log=log, deleted={**state.deleted, id: Deleted(row, is_on_table)})
    return Step(state, DealWanted()) if is_on_table else Step(state)


def restore(state: State, id: int) -> Step:
    if id not in state.deleted or not (row := state.log.find(id)):
        return Step(state)
    before, was_on_table = state.deleted[id]
    if row.deleted and is_same_game(row, before) and covers(before, row):
        row = row._replace(play=before.play, outline=before.outline, deletions=row.deletions + 1)
    step = Step(replace(state, log=state.log.with_row(row)))
    if was_on_table:
        step = step.then(by_id(games.resume), id)
    return Step(replace(step.state, dialogs=state.dialogs), *step.events)


def reset_statistics(state: State) -> Step:
    return Step(replace(state, log=state.history.with_statistics_reset()))


def reset_vegas_total(state: State, purse: str = str(MAIN_PURSE)) -> Step:
    return Step(replace(state, log=state.history.with_vegas_total_reset(Purse.parse(purse))))


def on_row(state: State, row: Row | None, action: OnGame) -> Step:
    """Another tab may have taken the game away since this one offered it."""
    if not row or row.deleted:
        return Step(state)
    if row.id and row.id == state.own.game.id:
        return action(state, state.own.game)
    try:
        game = row.game()
    except ReadError as error:
        return Step(replace(state, notice=Unreadable("game", error), dialogs=()))
    return action(state, game)
