"""What Try again asks for, and how it went."""

from app.activities.attempt import Attempt, Stage
from app.locales import tr
from app.view import strip
from app.view.words import lessons
from app.view.words.joining import listed, paragraph
from app.view.words.names import short_move_name, short_name
from engine.game import Actor


def fields(attempt: Attempt) -> dict[str, str]:
    lesson = attempt.review.lesson
    rule = lessons.rule(lesson.diagnosis.idea) if lesson else ""
    to_turn = tr("Look for a better way to turn the next card.")
    title, said = {
        Stage.TRYING: (
            to_turn if attempt.is_to_turn_a_card else tr("Look for a way to win."),
            rule,
        ),
        Stage.JUDGING: (tr("Judging your moves…"), ""),
        Stage.SOLVED: (_praise(attempt), _found(attempt)),
        Stage.MISSED: (tr("Not yet."), _missed(attempt)),
    }[attempt.stage]
    return {"attempt-stage": title, "attempt-words": said}


def strip_rows(attempt: Attempt) -> list[strip.Row]:
    """The lesson has shown all of the stock."""
    return [strip.stock(attempt.game.position)] if attempt.game.position.draw == 3 else []


def _praise(attempt: Attempt) -> str:
    if attempt.wins is False:
        return tr("Sound, but unlucky.")
    is_led = any(entry.by is Actor.HINT for entry in attempt.game.entries[attempt.start :])
    return tr("That is the way.") if is_led else tr("Well found!")


def _found(attempt: Attempt) -> str:
    moves = [entry.move for entry in attempt.game.entries[attempt.start : attempt.game.cursor]]
    cards = listed(short_name(move.card) for move in moves if move.card)
    verdict = lessons.on_this_deal(attempt.wins)
    turned = tr("You turned a card by playing {cards}.", cards=cards)
    return paragraph(turned if attempt.is_to_turn_a_card else "", verdict)


def _missed(attempt: Attempt) -> str:
    if not attempt.mistake:
        return ""
    (made, mistake), game = attempt.mistake, attempt.game
    move = short_move_name(game.entries[made].move, game.position_at(made))
    if mistake.diagnosis and mistake.diagnosis.shut:
        return paragraph(lessons.harm(move, mistake.diagnosis.shut))
    return paragraph(tr("{move} gives away too much.", move=move))
