"""Review and Show me put a copy of a game on the table. The player's own waits in `State.away`."""

from dataclasses import replace

from app.play import games
from app.state import Away, State, Step
from app.state.events import Happened
from app.state.modes import Request, Reviewing, Showing, Won
from app.state.notices import News
from engine.game import Actor, Game, Help


def look_at(state: State, game: Game, help: Help) -> State:
    """All that this changes is that the game, if it is won later, is not won unaided."""
    away = state.away or Away(state.own, state.dialogs)
    own, log = away.own.game, state.log
    if own.deal.name == game.deal.name and not own.won:
        away = away._replace(own=away.own._replace(game=own.helped_by(help)))
    if (row := log.find(game.id)) and not row.won and game.id != own.id and help not in row.help:
        log = log.with_row(row._replace(help="".join(sorted(row.help + help))))
    state = replace(state, away=away, log=log, dialogs=(), second_try=None)
    return replace(state, game=game.helped_by(help)).cleared()


def is_looking(state: State) -> bool:
    """Rather than playing on from the copy."""
    if isinstance(state.mode, Won):
        return state.game.entries[-1].by is Actor.SOLVER
    return isinstance(state.mode, Reviewing | Showing) or state.playing.request is Request.SHOW_ME


def done(state: State) -> Step:
    is_other = state.game.id != state.own.game.id or state.game.deal != state.own.game.deal
    return Step(state.returned(), *[Happened.RESUMED] * is_other)


def keep_copy(state: State) -> State:
    """The player has gone on from it, so it is now their game."""
    own, copy = state.own.game, state.game
    state = replace(state, away=None)
    if (own.id, own.deal, own.practice) == (copy.id, copy.deal, copy.practice):
        return state
    if state.log.previous and state.log.previous.id == copy.id != 0:
        state = replace(state, log=replace(state.log, previous_id_or_row=0))
    state = games.put_away(state, own)
    is_worth_telling = own.started and not own.won and not state.notice
    return replace(state, notice=News.GAME_KEPT) if is_worth_telling else state
