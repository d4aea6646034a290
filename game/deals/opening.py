"""Opening a deal that the player names: by a link, in Enter a deal, or by its day."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import product

from engine import Deal, Game, Kind, Rules
from engine.position import DRAW_MODES
from game.deals import daily
from game.deals.daily import Tier
from game.deals.level import grade_for, recent_games
from game.history.log import Log
from game.history.rows import Row
from game.play import games, your_games
from game.state import Challenge, News, State, Step
from game.state.settings import Difficulty
from solver.grading import Grade


def open_game(state: State, game: Game) -> Step:
    """A daily deal, or one with a friend's result, resumes if it is in progress."""
    result, deal = game.deal.to_beat, replace(game.deal, to_beat=None)
    deal = daily.recognised(deal, state.today)
    if result:
        state = replace(state, challenge=Challenge(deal.name, deal.rules, result))
    if (deal.day or result) and not game.entries and (row := _in_progress(state, deal)):
        return your_games.on_row(state, row, games.resume)
    return games.open_anew(state, replace(game, deal=deal))


def play_daily(state: State, day: date, draw: int, tier: Tier) -> Step:
    return open_game(state, Game(daily.deal_of(day, draw, tier)))


def play_today(state: State) -> Step:
    return play_daily(state, state.today, *likely_choice(state))


def play_today_as_chosen(state: State, tier: str = Tier.CHALLENGE) -> Step:
    return play_daily(state, state.today, state.settings.draw, Tier(tier))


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
    step = play_today(state)
    return Step(replace(step.state, notice=News.NEW_DAY), *step.events)


def resume_daily(state: State, day: date, draw: int, *tiers: Tier) -> Step:
    """Opens a day's deal of the first of these tiers, unless another is in progress."""
    draws = sorted(DRAW_MODES, key=lambda each: each != draw)
    choices = [(each, tier) for tier in tiers for each in draws]
    return play_daily(state, day, *_first_in_progress(state, day, choices))


def likely_choice(state: State) -> tuple[int, Tier]:
    """Whichever of today's deals is in progress, or else the one that fits the player."""
    game = state.own.game
    draw = game.deal.rules.draw if game.deal.day and not game.won else state.settings.draw
    fitting = _fitting_tier(state.log, Rules(draw), state.settings.difficulty)
    challenges = state.log.attempts_at(daily.number_of(state.today, draw, Tier.CHALLENGE))
    if any(row.lost for row in challenges):  # The easy one can still keep the streak.
        fitting = Tier.EASY
    return _first_in_progress(state, state.today, [(draw, fitting), *product(DRAW_MODES, Tier)])


def recognise_daily(state: State) -> Step:
    """A game that was begun before its day came is that day's once it has."""
    game = state.own.game
    deal = game.deal if game.won else daily.recognised(game.deal, state.today)
    return Step(state if deal == game.deal else state.with_own_game(replace(game, deal=deal)))


@lru_cache(maxsize=1)  # It reads many games, and is asked at every drawing between games.
def _fitting_tier(log: Log, rules: Rules, difficulty: Difficulty) -> Tier:
    """The challenge is for a player who deals hard games, by choice or by level."""
    is_chosen = difficulty not in (Difficulty.MINE, Difficulty.ANY)
    grade = difficulty.value if is_chosen else grade_for(rules, recent_games(log))
    return Tier.CHALLENGE if grade in (Grade.HARD, Grade.EXPERT) else Tier.EASY


def _first_in_progress(
    state: State, day: date, choices: list[tuple[int, Tier]]
) -> tuple[int, Tier]:
    """The first draw mode and tier in which a day's deal is in progress, or else the first."""
    begun = (each for each in choices if _in_progress(state, daily.deal_of(day, *each)))
    return next(begun, choices[0])


def _in_progress(state: State, deal: Deal) -> Row | None:
    """The attempt to go on with: the one on the table, or else the longest that is no spare."""
    rows = state.history.attempts_at(deal.name)
    attempts = [row for row in rows if row.rules == deal.rules and row.is_in_progress]
    return max(
        attempts, key=lambda r: (r.id == state.own.game.id, not r.spare, r.moves), default=None
    )
