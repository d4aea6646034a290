"""Opening a deal that the player names: by a link, in Enter a deal, or by its day."""

from dataclasses import replace
from datetime import date

from engine import Deal, Game, Kind
from engine.position import DRAW_MODES
from game.deals import daily
from game.history.rows import Row
from game.play import games, your_games
from game.state import Challenge, News, State, Step


def open_game(state: State, game: Game) -> Step:
    """A daily deal, or one with a friend's result, resumes if it is in progress."""
    result, deal = game.deal.to_beat, replace(game.deal, to_beat=None)
    deal = daily.recognised(deal, state.today)
    if result:
        state = replace(state, challenge=Challenge(deal.name, deal.rules, result))
    if (deal.day or result) and not game.entries and (row := _in_progress(state, deal)):
        return your_games.on_row(state, row, games.resume)
    return games.open_anew(state, replace(game, deal=deal))


def play_daily(state: State, day: date, draw: int) -> Step:
    return open_game(state, Game(daily.deal_of(day, draw)))


def open_on_today(state: State) -> Step:
    """Opens today's deal, unless a game is in progress or an entered deal waits on the table."""
    game = state.own.game
    is_free = game.won or game.is_just_lost or not (game.touched or game.deal.kind is Kind.SHARED)
    if (
        not (is_free and state.log.has_games)
        or state.today in state.log.days_won
        or game.deal.day == state.today
    ):
        return Step(state)
    step = play_daily(state, state.today, likely_draw(state))
    return Step(replace(step.state, notice=News.NEW_DAY), *step.events)


def resume_daily(state: State, day: date, draw: int) -> Step:
    """Opens a day's deal, in the other draw mode if that alone is in progress."""
    return play_daily(state, day, _draw_in_progress(state, day, draw))


def likely_draw(state: State) -> int:
    """The draw mode in which today's deal is in progress, or else the usual one."""
    game = state.own.game
    usual = game.deal.rules.draw if game.deal.day and not game.won else state.settings.draw
    return _draw_in_progress(state, state.today, usual)


def recognise_daily(state: State) -> Step:
    """A game that was begun before its day came is that day's once it has."""
    game = state.own.game
    deal = game.deal if game.won else daily.recognised(game.deal, state.today)
    return Step(state if deal == game.deal else state.with_own_game(replace(game, deal=deal)))


def _draw_in_progress(state: State, day: date, usual: int) -> int:
    draws = sorted(DRAW_MODES, key=lambda draw: draw != usual)
    return next((draw for draw in draws if _in_progress(state, daily.deal_of(day, draw))), usual)


def _in_progress(state: State, deal: Deal) -> Row | None:
    """The attempt to go on with: the one on the table, or else the longest that is no spare."""
    rows = state.history.attempts_at(deal.name)
    attempts = [row for row in rows if row.rules == deal.rules and row.is_in_progress]
    return max(
        attempts, key=lambda r: (r.id == state.own.game.id, not r.spare, r.moves), default=None
    )
