"""What is said of a game in the log."""

from engine import Help, Kind
from game.deals import daily
from game.deals.calendar import Daily
from game.deals.daily import Tier
from game.history.rows import FIRST_DATED, WINS, Row
from game.locales import formats, tr, tr_plural
from game.state import State
from game.words import review
from game.words.joining import listed, paragraph
from game.words.names import clock, draw_name, grade_name, rules_name


def title(row: Row, *, is_on_table: bool) -> str:
    if row.won:
        outcome = tr("Won without help") if row.unaided else tr("Won")
    elif row.lost:
        outcome = tr("Lost")
    else:
        # Translators: the game that is being played now.
        outcome = tr("On the table") if is_on_table else tr("Unfinished")
    return " · ".join([outcome, tr("Practice")]) if row.practice else outcome


def deal(row: Row) -> str:
    parts = [rules_name(row.rules)]
    if row.day:
        parts.append(tr("Daily for {day}", day=formats().short_day(row.day)))
    if daily.is_a_challenge(row.day, row.rules.draw, row.name):
        parts.append(tr("Challenge"))
    if row.grade:
        parts.append(grade_name(row.grade))
    elif row.kind is Kind.SHUFFLE:
        parts.append(tr("Any shuffle"))
    if row.name.isdigit() and not row.day:
        parts.append(formats().embedded(f"#{row.name}"))
    return " · ".join(parts)


def begun(row: Row) -> str:
    # Translators: in place of the date of a game that has none.
    return formats().moment(row.begun) if row.begun >= FIRST_DATED else tr("Earlier")


def day_begun(row: Row) -> str:
    return formats().day_of(row.begun) if row.begun >= FIRST_DATED else tr("Earlier")


def figures(row: Row, *, with_score: bool) -> str:
    moves = tr_plural("{count} move", "{count} moves", row.moves)
    rated = [] if row.accuracy is None else [review.accuracy(row.accuracy)]
    score = tr("Score {score}", score=str(row.score)) if row.rules.is_scored else ""
    timed = [clock(row.seconds), score] if with_score else []
    parts = [part.replace(" ", "\N{NO-BREAK SPACE}") for part in [moves, *timed, *rated]]
    return " · ".join(filter(None, [*parts, review.decisions(row.decisions)]))


def note(row: Row) -> str:
    return paragraph(
        tr("Another way that you played this game counts in its place.") if row.spare else "",
        "" if row.play else tr("An older game: only its result is kept."),
    )


def help_used(row: Row) -> str:
    names = {
        # Translators: in the list of help used, as are "undo", "the light" and "review".
        Help.HINT: tr("hints"),
        Help.UNDO: tr("undo"),
        Help.LIGHT: tr("the light"),
        Help.STRIP: tr("the stock laid out"),
        Help.REVIEW: tr("review"),
        Help.SHOW_ME: tr("Show me"),
        Help.RETRY: tr("another try at this deal"),
    }
    used = [name for help, name in names.items() if help in row.help]
    # Translators: the kinds of help that the player used in a game.
    return tr("Help: {kinds}", kinds=listed(used)) if used else ""


def result(row: Row, *, with_score: bool) -> str:
    """The name of a recent game in the statistics."""
    if row.outcome not in WINS:
        return tr("{when}: not won", when=begun(row))
    if with_score:
        return tr("{when}: won, with a score of {score}", when=begun(row), score=row.score)
    return tr("{when}: won", when=begun(row))


def tier_name(tier: Tier) -> str:
    return tr("Easy") if tier is Tier.EASY else tr("Challenge")


def daily_standing(draw: int, tier: Tier, standing: Daily) -> str:
    name = listed([tier_name(tier), draw_name(draw)])
    return {
        Daily.LOST: tr("{draw}: lost.", draw=name),
        Daily.IN_PROGRESS: tr("{draw}: in progress.", draw=name),
        Daily.WON: tr("{draw}: won.", draw=name),
        Daily.WON_UNAIDED: tr("{draw}: won without help.", draw=name),
    }[standing]


def daily_streak(state: State) -> str:
    days = daily.streak(state.log.days_won, state.today)
    # Translators: days in a row with the daily deal won. Keep it short.
    return tr_plural("{count}-day streak", "{count}-day streak", days) if days else ""
