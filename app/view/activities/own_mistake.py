"""What is said of a mistake that has come back."""

from app.view import strip
from app.view.activities import attempt as shared
from app.view.activities.try_again import title_and_words
from app.view.coach_panel import Panel
from game.activities.attempt import Stage
from game.activities.own_mistake import OwnMistake
from game.history.rows import FIRST_DATED
from game.locales import formats, tr, tr_plural
from game.words.joining import paragraph
from game.words.names import draw_name


def panel(attempt: OwnMistake) -> Panel:
    title, words = title_and_words(attempt)
    if attempt.stage is Stage.TRYING:
        words = paragraph(
            tr("You went wrong here, in one of your own games."),
            tr("Its face-down cards have been rearranged."),
        )
    elif attempt.is_over:
        words = paragraph(words, _return(attempt.days_away))
    day = formats().day_of(attempt.played) if attempt.played >= FIRST_DATED else ""
    note = " · ".join(filter(None, [draw_name(attempt.game.position.draw), day]))
    return shared.panel(attempt, title, words)._replace(label=(tr("Your mistakes"), note))


def strip_rows(attempt: OwnMistake) -> list[strip.StripRow]:
    position, unseen = attempt.game.position, attempt.unseen_stock
    return [strip.to_play_from(position, unseen, is_live=attempt.takes_moves)]


def _return(days: int | None) -> str:
    if not days:
        return tr("It will not come back.") if days == 0 else ""
    return tr_plural(
        "It will come back in {count} day.", "It will come back in {count} days.", days
    )
