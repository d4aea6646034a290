"""What is said of the daily deal: on the table, in the calendar and after a win."""

from datetime import date

from engine.position import DRAW_MODES
from game.deals import daily
from game.deals.opening import likely_draw
from game.locales import tr
from game.state import State
from game.words import trophies
from game.words.history import daily_streak
from game.words.names import draw_name, grade_name


def is_on_offer(state: State) -> bool:
    """Between games."""
    game = state.game
    return not (game.touched or state.today in state.log.days_won or game.deal.day == state.today)


def fields(state: State) -> dict[str, str]:
    found = zip(DRAW_MODES, state.findings.todays_grades, strict=False)
    grades = {draw: grade_name(grade) for draw, grade in found if grade}
    won = tr("Won") if state.today in state.log.days_won else ""
    standing = " · ".join(filter(None, [won, daily_streak(state)])) or tr("The same for everyone")
    return {
        "today-note": " · ".join(
            filter(None, [grades.get(likely_draw(state)) if grades else None, daily_streak(state)])
        ),
        "today-standing": " · ".join(filter(None, [grades.get(state.settings.draw), standing])),
        "today-grades": " · ".join(f"{draw_name(draw)}: {name}" for draw, name in grades.items()),
    }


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
