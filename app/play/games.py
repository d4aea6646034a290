"""Putting another game on the table. The one that was there stays in the log."""

from dataclasses import replace

from app.history.rows import Flag, Row
from app.state import State, Step
from app.state.challenge import Challenge
from app.state.events import DealWanted, Happened
from app.state.notices import BadLink, News
from app.state.settings import DEALT_HERE
from engine.deals import Deal
from engine.errors import ReadError
from engine.formats.links import read_link
from engine.game import Game


def new_game(state: State) -> Step:
    return Step(state, DealWanted(News.NEW_GAME))


def deal_as_chosen(state: State) -> Step:
    """An untouched table has been dealt anew with each choice, and can stay."""
    game = state.game
    is_ready = game.deal.kind in DEALT_HERE and state.settings.suit(game.deal)
    return Step(state) if is_ready and not (game.touched or state.away) else new_game(state)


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
    if result := game.deal.to_beat:
        state = replace(state, challenge=Challenge(game.deal.name, game.deal.rules, result))
        game = replace(game, deal=replace(game.deal, to_beat=None))
    step = begin(state, game, News.GAME_KEPT)
    notice = News.PRACTICE if game.practice else step.state.notice
    return Step(replace(step.state, notice=notice, dialogs=()), *step.events)


def unfinished_daily(state: State, deal: Deal) -> Row | None:
    """Of the attempts that could still be won for the calendar: the current one, or the longest."""
    attempts = [
        row
        for row in state.history.attempts_at(deal.name)
        if (row.day, row.rules) == (str(deal.day), deal.rules)
        and row.can_continue
        and Flag.PRACTICE not in row.flags
    ]
    return max(attempts, key=lambda row: (row.id == state.own.game.id, row.moves), default=None)


def begin(state: State, game: Game, news: News | None) -> Step:
    """The news is told if there is an unfinished game to go back to, and none was just won."""
    left = state.own.game
    state = _switched(state, game)
    if news and is_unfinished(state.log.previous) and not left.won:
        state = replace(state, notice=news)
    return Step(state, Happened.DEALT)


def resume(state: State, game: Game) -> Step:
    """A game from the log, or the previous one."""
    state = replace(state.returned(), dialogs=())
    if game.id and game.id == state.game.id:
        return Step(state.cleared())
    if state.log.previous and state.log.previous.id == game.id:
        state = replace(state, log=replace(state.log, previous_id_or_row=0))
    return Step(_switched(state, game), Happened.RESUMED)


def is_unfinished(row: Row | None) -> bool:
    return row is not None and row.has_moves and not row.won


def put_away(state: State, game: Game) -> State:
    """Into the log. Only another like it takes the place of an unfinished game as the previous one.

    So no slip, link or win in between makes "Back to previous game" lead elsewhere.
    """
    log = state.log.with_game(game) if game.id else state.log.with_deal_seen(game)
    row, previous = log.find(game.id) or Row.of(game), log.previous
    if row.can_continue:
        log = log.with_recent(row.id)
    if row.play and not (previous and _claim(previous) > _claim(row)):
        log = log.with_previous(game)
    return replace(state, log=log)


def _claim(row: Row) -> int:
    """To be the previous game. The moves of a link have a weaker one than the player's own."""
    return 2 if row.can_continue else 1 if is_unfinished(row) else 0


def _switched(state: State, game: Game) -> State:
    state = put_away(state, state.own.game)
    return replace(state, game=game, away=None, dead_end_told=False, second_try=None).cleared()
