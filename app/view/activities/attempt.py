"""What Try again asks for, and how it went."""

from app.activities.attempt import Attempt, Stage
from app.locales import tr


def fields(attempt: Attempt) -> dict[str, str]:
    to_turn = tr("Look for a better way to turn the next card.")
    to_win = tr("Look for a way to win.")
    words = {
        Stage.TRYING: to_turn if attempt.is_to_turn_a_card else to_win,
        Stage.JUDGING: tr("Judging your moves…"),
        Stage.SOLVED: tr("Well found! That is a sound way to play it."),
        Stage.MISSED: tr("Not yet: that gives away too much."),
    }
    return {"attempt-stage": words[attempt.stage]}
