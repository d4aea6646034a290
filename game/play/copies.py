"""The ways into an activity and out of it. Nothing else lets one touch the player's games."""

from dataclasses import replace

from engine import Game, Help
from game.history.rows import Row
from game.history.tries import Try
from game.play import dialogs, games
from game.state import Activity, News, State, Step, WayBack
from game.state.events import Happened


def way_back(state: State) -> WayBack:
    """The way back to the player's own game, as they left it."""
    back = WayBack(state.dialogs, state.activity)
    while back.activity:
        back = back.activity.way_back
    return back


def layers(state: State) -> int:
    """The dialogs and activities that lie over the player's game."""
    count, activity = len(state.dialogs), state.activity
    while activity:
        count, activity = count + 1 + len(activity.way_back.dialogs), activity.way_back.activity
    return count


def close_top_layer(state: State) -> Step:
    return dialogs.close_dialog(state, state.dialogs[-1]) if state.dialogs else done(state)


def begin(state: State, activity: Activity) -> State:
    return replace(state.cleared(), activity=activity, dialogs=())


def note_help(state: State, game: Game, help: Help) -> State:
    """Notes help, so that neither this game nor the player's own on its deal is won unaided."""
    own, row = state.own.game, state.log.find(game.id)
    if own.deal.name == game.deal.name and not own.won:
        state = state.with_own_game(own.helped_by(help))
    if row and not row.won and game.id != own.id and help not in row.help:
        helped = row._replace(help=row.help | {help})
        state = replace(state, log=state.log.with_row(helped))
    return state


def note_lesson(state: State, game_id: int) -> State:
    """A lost game that is still on the table can be taken back, so its lesson is help."""
    game = state.own.game
    return note_help(state, game, Help.REVIEW) if game.id == game_id else state


def note_try(state: State, made: Try) -> State:
    return replace(state, log=state.log.with_tries([str(made)]))


def done(state: State) -> Step:
    assert state.activity
    (were_open, earlier), copy, own = state.activity.way_back, state.game, state.own.game
    state = replace(state.cleared(), activity=earlier, dialogs=were_open)
    is_same_game = earlier or (copy.id, copy.deal) == (own.id, own.deal)
    return Step(state) if is_same_game else Step(state, Happened.RESUMED)


def play_on(state: State, copy: Game, moves: int) -> Step:
    """Make a copy the player's game, at that move.

    If that would cut moves off its source, the copy becomes a new game and counts in its place.
    """
    source, own = state.history.find(copy.id), state.own.game
    notice = News.GAME_KEPT if own.started and not own.won else None
    if source and source.moves <= moves and source.move_text == Row.of(copy).move_text:
        step = games.resume(state, copy)
        state, notice = step.state, None if copy.id == own.id else notice
    else:
        if not copy.practice and any(row.won for row in state.log.attempts_at(copy.deal.name)):
            copy, notice = replace(copy, practice=True), News.ALREADY_WON
        state = (step := games.resume(state, replace(copy, id=0))).state
        if source and not copy.practice:
            state = _in_place_of(state.with_own_game(state.own.game.go_to(moves)), source)
    state = state.with_own_game(state.own.game.go_to(moves))
    return Step(replace(state, notice=state.notice or notice), *step.events)


def _in_place_of(state: State, source: Row) -> State:
    game = replace(state.own.game, id=state.log.free_id(state.date_ms))
    row = Row.of(game)._replace(
        copy_of=source.copy_of or source.begun,
        carried_by=source.carried_by,
        written_off=source.written_off,
    )
    return replace(state.with_own_game(game), log=state.log.with_new_game(row).with_turn_of(row))
