"""The win card: what was achieved, as plain data."""

from datetime import date, timedelta
from itertools import product
from typing import NamedTuple

from app.view import daily, deal_label
from engine.position import DRAW_MODES
from engine.scoring import POINTS_FOR_A_WIN
from game.achievements import Achievement, Climb, brought_by
from game.deals.daily import Tier, is_a_challenge, number_of, streak
from game.history.feats import feats_of
from game.history.rows import WINS, Row
from game.locales import formats, tr, tr_plural
from game.play.choices import just_earned
from game.state import State
from game.state.milestones import Milestone
from game.words import review, sharing, trophies
from game.words.history import daily_streak
from game.words.names import clock

_MOST_ACHIEVED = 2  # Statistics has them all.


class Feat(NamedTuple):
    words: str
    is_rare: bool


def fields(state: State) -> dict[str, str]:
    game, row, day = state.game, _row(state), _day(state)
    challenge = [tr("Challenge")] if is_a_challenge(row.day, row.rules.draw, row.name) else []
    earned = just_earned(state)
    medal = day and daily.medal(state, day.replace(day=1), only_if_new=True)
    return {
        "won-title": tr("Daily deal won!") if day else tr("You won!"),
        "won-deal": " · ".join([deal_label.title(state), *challenge]),
        "won-score": str(game.score) if game.deal.rules.is_scored else "",
        "won-time": clock(game.seconds),
        "won-moves": str(game.cursor),
        "won-decisions": _decisions(row),
        "won-badge": medal[0] if medal and _is_first_of_its_day(state, row) else "",
        "won-friend": sharing.friends(state.to_beat, state.settings) if state.to_beat else "",
        "won-reward": _new(earned) if earned else "",
        "won-note": _note(state),
    }


def _is_first_of_its_day(state: State, row: Row) -> bool:
    names = (number_of(row.day, *deal) for deal in product(DRAW_MODES, Tier) if row.day)
    tries = (each for name in names for each in state.log.attempts_at(name))
    return not any(each.outcome in WINS and each.id != row.id for each in tries)


def _new(earned: Milestone) -> str:
    name, kind = trophies.reward(earned)
    return " · ".join([tr("New: {name}", name=name), kind])


def _decisions(row: Row) -> str:
    good, real = row.decisions or (0, 0)
    return tr("{wins} of {games}", wins=good, games=real) if real else ""


def feats(state: State) -> list[Feat]:
    if state.game.practice:
        return []
    row, to_beat = _row(state), state.to_beat
    found, timed = feats_of(state.log, row), not state.settings.hide_score
    friends_seconds = to_beat.seconds or 0 if to_beat and timed else 0
    day, days_won = _day(state), state.log.days_won
    brought, first_win = brought_by(state.log, row.id), Climb(Achievement.WINS, 1)
    achieved = {each.achievement: each.stars for each in brought if each != first_win}
    shown = list(achieved)[-_MOST_ACHIEVED:]
    rare = {
        daily_streak(state): day and (state.today - day).days <= streak(days_won, state.today),
        tr("First win"): first_win in brought,
        **{f"{'★' * achieved[each]} {trophies.achievement(each)[0]}": True for each in shown},
        tr("Best time yet"): found.best_time and timed,
        tr("Best score yet"): found.best_score and timed,
        tr("Fewest moves yet"): found.fewest_moves,
        tr("Faster than your friend"): row.seconds < friends_seconds,
        tr("Fewer moves than your friend"): to_beat and row.moves < to_beat.moves,
    }
    usual = {
        tr_plural("{count} win in a row", "{count} wins in a row", found.streak): found.streak > 1,
        tr("Without help"): row.unaided and Achievement.NO_HELP not in shown,
    }
    return [
        Feat(words, words in rare) for words, holds in (rare | usual).items() if words and holds
    ]


def week(state: State) -> list[tuple[str, bool]]:
    """The seven days up to a daily win, and whether each was won."""
    last = _day(state)
    days = [last - timedelta(days=back) for back in range(6, -1, -1)] if last else []
    return [(formats().number(day.day), day in state.log.days_won) for day in days]


def _row(state: State) -> Row:
    return state.log.find(state.game.id) or Row.of(state.game)


def _day(state: State) -> date | None:
    return None if state.game.practice else state.game.deal.day


def _note(state: State) -> str:
    game = state.game
    if game.practice:
        return tr("A practice game earns no win points or records.")
    points = POINTS_FOR_A_WIN[game.deal.rules.draw]
    parts = [tr_plural("+{count} win point", "+{count} win points", points)]
    if state.findings.par is not None:
        parts.append(review.par(sum(game.position.foundations), state.findings.par))
    if game.bonus and not state.settings.hide_score:
        parts.append(tr("Time bonus {bonus}", bonus=str(game.bonus)))  # As a score is written.
    return " · ".join(parts)
