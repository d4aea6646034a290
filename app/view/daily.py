"""What is said of the daily deal: on the table, in the calendar and after a win."""

from datetime import date

from engine.position import DRAW_MODES
from game.deals import daily
from game.deals.daily import Tier
from game.deals.opening import likely_choice
from game.history.rows import WINS
from game.locales import tr
from game.state import Dialog, State
from game.words import trophies
from game.words.history import daily_streak, tier_name
from game.words.names import grade_name
from solver.grading import Grade


def is_on_offer(state: State) -> bool:
    """Between games."""
    game = state.game
    return not (game.touched or state.today in state.log.days_won or game.deal.day == state.today)


def fields(state: State) -> dict[str, str]:
    """Only those that can be on show, since they read the log."""
    if Dialog.CHOOSE in state.dialogs:
        return _in_choose_a_game(state)
    if not is_on_offer(state):
        return {}
    is_easy = likely_choice(state)[1] is Tier.EASY
    return {
        "today-name": tr("Today's easy deal") if is_easy else tr("Today's deal"),
        "today-note": daily_streak(state) or ("" if is_easy else tier_name(Tier.CHALLENGE)),
    }


def _in_choose_a_game(state: State) -> dict[str, str]:
    draw = state.settings.draw
    grade = dict(zip(DRAW_MODES, state.findings.todays_grades, strict=False)).get(draw)
    # "Challenge" beside "Easy" would only puzzle.
    notes: dict[Tier, list[str | None]] = {
        Tier.EASY: [daily_streak(state) or tr("The same for everyone")],
        Tier.CHALLENGE: [
            tier_name(Tier.CHALLENGE),
            grade_name(grade) if grade and grade != Grade.EASY else None,
        ],
    }
    for tier, note in notes.items():
        tries = state.log.attempts_at(daily.number_of(state.today, draw, tier))
        if any(row.outcome in WINS and row.day == state.today for row in tries):
            note.append(tr("Won"))
    return {f"today-{tier}": " · ".join(filter(None, note)) for tier, note in notes.items()}


def progress(state: State, month: date) -> str:
    return tr(
        "Days won: {won}. Bronze takes {bronze}, silver {silver}, and gold all of them.",
        won=daily.days_won_in(month, state.log.days_won),
        bronze=daily.BRONZE_DAYS,
        silver=daily.SILVER_DAYS,
    )


def medal(
    state: State, month: date, *, only_if_new: bool = False
) -> tuple[str, daily.Medal] | None:
    """A medal's words and kind. It is new if one day fewer would not have earned it."""
    days = daily.days_won_in(month, state.log.days_won)
    kind = daily.medal_of(month, days)
    is_told = kind and not (only_if_new and daily.medal_of(month, days - 1) is kind)
    return (trophies.medal(month, kind), kind) if kind and is_told else None
