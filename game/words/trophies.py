"""The achievements and the months' medals, in words."""

from datetime import date

from game.deals.daily import Medal
from game.history.achievements import Achievement
from game.locales import formats, tr


def achievement(each: Achievement) -> str:
    return {
        # Translators: this and the next eleven are achievements.
        Achievement.FIRST_WIN: tr("Win a game"),
        Achievement.NO_HELP: tr("Win without help"),
        Achievement.HARD: tr("Win a Hard deal"),
        Achievement.DRAW_3: tr("Win in Draw 3"),
        Achievement.BORROWED: tr("Win after taking a card back from a foundation"),
        Achievement.WINS_25: tr("Win 25 games"),
        Achievement.QUICK: tr("Win in under 3 minutes"),
        Achievement.FLAWLESS: tr("Win with 5 good decisions or more, and no bad one"),
        Achievement.DAILY_WEEK: tr("Win the daily deals of 7 days in a row"),
        Achievement.VEGAS: tr("Win under Vegas rules"),
        Achievement.EXPERT: tr("Win an Expert deal"),
        Achievement.WINS_100: tr("Win 100 games"),
    }[each]


def medal(month: date, kind: Medal) -> str:
    name = formats().month(month)
    return {
        # Translators: a medal. The month is as it stands alone: "March 2027".
        Medal.BRONZE: tr("Bronze: {month}", month=name),
        Medal.SILVER: tr("Silver: {month}", month=name),
        Medal.GOLD: tr("Gold: {month}", month=name),
    }[kind]


def tally(earned: int) -> str:
    return tr("{wins} of {games}", wins=earned, games=len(Achievement))


def standing(is_earned: bool) -> str:
    return tr("Achieved") if is_earned else tr("Not yet.")
