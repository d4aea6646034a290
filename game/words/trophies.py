"""The achievements, the milestones and the months' medals, in words."""

from datetime import date

from game.achievements import Achievement
from game.deals.daily import Medal
from game.locales import formats, tr
from game.state.milestones import Milestone


def achievement(each: Achievement) -> tuple[str, str]:
    """Its name, and what it counts."""
    return {
        # Translators: each of these twelve has a short name, and then says what it counts.
        Achievement.WINS: (tr("Winner"), tr("Games won")),
        Achievement.DAYS_IN_A_ROW: (tr("Regular"), tr("Most days in a row with a daily win")),
        Achievement.CHALLENGES: (tr("Challenger"), tr("Days with the challenge won")),
        Achievement.GOLD_MEDALS: (tr("Collector"), tr("Months with a gold medal")),
        Achievement.NO_HELP: (tr("Solo"), tr("Wins without help")),
        Achievement.QUICK: (tr("Quick hands"), tr("Wins in under 3 minutes")),
        Achievement.HARD: (tr("Climber"), tr("Hard or Expert deals won")),
        Achievement.EXPERT: (tr("Master"), tr("Expert deals won")),
        Achievement.DRAW_3: (tr("Threes"), tr("Wins in Draw 3")),
        Achievement.FLAWLESS: (tr("Flawless"), tr("Wins with 5 good decisions and no bad one")),
        Achievement.BORROWED: (tr("Borrower"), tr("Wins with a card back from a foundation")),
        Achievement.VEGAS: (tr("High roller"), tr("Wins under Vegas rules")),
    }[each]


def reward(milestone: Milestone) -> tuple[str, str]:
    """Its name, and the kind of thing that it is."""
    names = {
        "waves": tr("Waves"),
        "night": tr("Night"),
        "garden": tr("Garden"),
        "sunburst": tr("Sun"),
        "fountain": tr("Fountain"),
        "whirl": tr("Whirl"),
        "leaves": tr("Leaves"),
    }
    kind = tr("Card back") if milestone.setting == "back" else tr("Win animation")
    return names[milestone.choice], kind


def price(points: int) -> str:
    return tr("Win points needed: {number}", number=points)


def medal(month: date, kind: Medal) -> str:
    name = formats().month(month)
    return {
        # Translators: a medal. The month is as it stands alone: "March 2027".
        Medal.BRONZE: tr("Bronze: {month}", month=name),
        Medal.SILVER: tr("Silver: {month}", month=name),
        Medal.GOLD: tr("Gold: {month}", month=name),
    }[kind]


def so_far(number: int, total: int) -> str:
    return tr("{number} of {total}", number=number, total=total)


def stars(number: int, total: int) -> str:
    return tr("Stars: {number} of {total}", number=number, total=total)
