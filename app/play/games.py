"""Putting another game on the table, and keeping the one that was there."""

from dataclasses import replace

from app.history.records import Records
from app.state import State, Step
from app.state.events import DealWanted, Happened
from app.state.notices import BadLink, News
from engine.errors import ReadError
from engine.formats.links import read_link
from engine.game import Game


def new_game(state: State) -> Step:
    return Step(state, DealWanted(News.NEW_GAME))


def restart(state: State) -> Step:
    return begin(state, Game.of(state.game.deal), News.RESTARTED)


def open_link(state: State, fragment: str) -> Step:
    if not fragment.removeprefix("#"):
        return Step(state)
    try:
        return open_game(state, read_link(fragment))
    except ReadError as error:
        return Step(replace(state, notice=BadLink(error)))


def open_game(state: State, game: Game) -> Step:
    step = begin(replace(state, dialogs=()), game, News.GAME_KEPT)
    return Step(replace(step.state, notice=News.PRACTICE), *step.events) if game.practice else step


def begin(state: State, game: Game, news: News | None) -> Step:
    """The news is told if there is an unfinished game to go back to.

    An untouched deal never pushes out an unfinished game, or tapping New game twice would lose it.
    """
    keeps_older = not state.game.touched and is_unfinished(state.previous)
    previous = state.previous if keeps_older else state.game
    state = _switched(state, game, previous, state.records.leaving(state.game))
    if news and is_unfinished(previous):
        state = replace(state, notice=news)
    return Step(state, Happened.DEALT)


def back_to_previous(state: State) -> Step:
    assert state.previous
    records = state.records.returning_to(state.previous).leaving(state.game)
    return Step(_switched(state, state.previous, state.game, records), Happened.RESUMED)


def is_unfinished(game: Game | None) -> bool:
    return game is not None and game.touched and not game.won


def reset_statistics(state: State) -> Step:
    """The two games that are kept were counted in the old figures, and not in the new."""
    previous = state.previous and replace(state.previous, serial=0)
    game = replace(state.game, serial=0)
    return Step(replace(state, game=game, previous=previous, records=state.records.reset()))


def _switched(state: State, game: Game, previous: Game | None, records: Records) -> State:
    state = replace(state, game=game, previous=previous, records=records, dead_end_told=False)
    return state.cleared()
