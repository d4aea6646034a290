"""What is said of the daily deal: on the table, in the calendar and after a win."""

from datetime import date

from app.deals import daily
from app.locales import formats, tr, tr_plural
from app.state import State


def is_on_offer(state: State) -> bool:
    return state.today not in state.log.days_won and state.game.deal.day != state.today


def standing(state: State) -> str:
    won = tr("Won") if state.today in state.log.days_won else ""
    return " · ".join(filter(None, [won, streak(state)])) or tr("The same for everyone")


def streak(state: State) -> str:
    days = daily.streak(state.log.days_won, state.today)
    # Translators: days in a row with the daily deal won. Keep it short.
    return tr_plural("{count}-day streak", "{count}-day streak", days) if days else ""


def progress(state: State, month: date) -> str:
    won, days = daily.days_won_in(month, state.log.days_won), len(daily.days_of(month))
    if won == days:
        return tr("Every day won: you have the badge!")
    return tr_plural(
        "{won} of {count} day towards the badge",
        "{won} of {count} days towards the badge",
        days,
        won=won,
    )


def badges(state: State) -> list[str]:
    return [formats().month(month) for month in daily.full_months(state.log.days_won)]
