"""What Try again asks for, and how it went."""

from app.view import strip
from app.view.activities import attempt as shared
from app.view.coach_panel import Panel, Sign
from game.activities.attempt import Stage
from game.activities.try_again import Judged, TryAgain
from game.locales import tr
from game.words import lessons
from game.words.joining import listed, paragraph
from game.words.names import short_move_name, short_name


def panel(attempt: TryAgain) -> Panel:
    title, words = title_and_words(attempt)
    shown = shared.panel(attempt, title, words)
    if attempt.stage is not Stage.SOLVED:
        return shown
    shown = shown._replace(words=paragraph(words, lessons.on_this_deal(attempt.wins)))
    if attempt.wins is False:  # A way that loses on this deal gets no praise.
        return shown._replace(title=tr("That turns a card."), sign=Sign.NONE)
    return shown


def strip_rows(attempt: TryAgain) -> list[strip.StripRow]:
    position, lesson = attempt.game.position, attempt.review.lesson
    plan = {move.card for move in lesson.mistake.better} if lesson else set()
    is_needed = position.draw == 3 or plan & {*position.stock, *position.waste}
    return (
        [strip.to_play_from(position, is_live=attempt.takes_moves)]
        if is_needed and not position.passes
        else []
    )


def title_and_words(attempt: Judged) -> tuple[str, str]:
    to_turn = tr("Look for a better way to turn the next card.")
    task = to_turn if attempt.is_to_turn_a_card else tr("Look for a way to win.")
    return {
        Stage.TRYING: (tr("Look for a better play.") if attempt.game.position.passes else task, ""),
        Stage.JUDGING: (tr("Judging your moves…"), ""),
        Stage.SOLVED: (shared.praise(attempt), _found(attempt)),
        Stage.MISSED: (tr("Not yet."), _missed(attempt)),
    }[attempt.stage]


def _found(attempt: Judged) -> str:
    moves = [entry.move for entry in attempt.game.entries[attempt.start : attempt.game.cursor]]
    cards = listed(dict.fromkeys(short_name(move.card) for move in moves if move.card))
    turned = tr("You turned a card by playing {cards}.", cards=cards)
    return turned if attempt.has_turned_a_card else ""


def _missed(attempt: Judged) -> str:
    if not attempt.mistake:
        return ""
    (made, mistake), game = attempt.mistake, attempt.game
    move = short_move_name(game.entries[made].move, game.position_at(made))
    return lessons.fault(move, mistake)
