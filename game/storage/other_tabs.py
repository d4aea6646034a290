"""Taking over what another tab has saved, without losing what this one has played."""

from dataclasses import replace

from game.history.log import Log
from game.history.merge import merged
from game.history.rows import Row
from game.history.tries import lines_of
from game.state import Own, Save, State
from game.storage import saves


def caught_up(state: State, saved: Save, stored: Save) -> State:
    """`saved` is what this tab last read or wrote, and `stored` is what is there now."""
    own, log = state.own, state.log
    if not state.saving and own.game.started and _progress(own) != _progress(saved.own):
        # This tab could not save its moves. They stay on its table, and the other's game is logged.
        theirs = _with_its_game(stored)
        after = merged(theirs, _news(state.history, _with_its_game(saved), theirs), log.carried)
        after = replace(after, previous_id_or_row=log.previous_id_or_row, recent=log.recent)
        result = saves.with_merged_log(state, after)
    else:
        their_own = None if stored.own is saved.own else stored.own
        result = replace(state, log=stored.log, own=their_own or own)
        news = _news(log, saved.log, stored.log)
        if news or not set(log.carried) <= set(stored.log.carried):
            after = merged(result.history, news, log.carried)
            result = saves.with_merged_log(result, after)
    if ours := [sheet for sheet in log.sheets if sheet not in stored.log.sheets]:
        result = replace(result, log=result.log.with_tries(lines_of(ours)))
    if _on_show(result.own) == _on_show(own) or state.activity:
        return result
    return result.cleared()  # The cues and the notice were about the game that has gone.


def _progress(own: Own | None) -> tuple[object, ...] | None:
    return own and (own.game.id, own.game.cursor, own.game.entries)


def _on_show(own: Own) -> tuple[object, ...]:
    return own.game.deal.start, own.game.cursor, own.game.position, own.paused


def _with_its_game(save: Save) -> Log:
    return save.log.with_game(save.own.game) if save.own else save.log


def _news(ours: Log, saved: Log, theirs: Log) -> list[Row]:
    """Our rows that the other tab has not had.

    A row that we saved is no news: the other tab may since have folded it, or undone its moves.
    But a tab that saved in the same instant has written over our game or our win unseen.
    """
    was_saved, their_rows = set(_rows_apart(saved, theirs)), _rows_apart(theirs, ours)
    games = {(row.begun, row.name) for row in their_rows}
    wins = {(row.begun, row.name) for row in their_rows if row.won}

    def was_written_over(row: Row) -> bool:
        return (row.begun, row.name) not in (wins if row.won else games)

    return [r for r in _rows_apart(ours, theirs) if r not in was_saved or was_written_over(r)]


def _rows_apart(log: Log, other: Log) -> list[Row]:
    shared = set(other.pages)
    return [row for page in log.pages if page not in shared for row in page.rows]
