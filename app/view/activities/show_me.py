"""What Show me says of its next move."""

from game.activities.show_me import ShowMe
from game.locales import tr
from game.words import reasons
from solver.coach.reasons import reason_for


def fields(show: ShowMe) -> dict[str, str]:
    if not show.rest:
        ending = tr("Your own game is as you left it.")
        return {"show-count": tr("The solver has won"), "show-caption": ending}
    number, total = show.game.cursor - show.start + 1, len(show.line)
    return {
        "show-count": tr("Move {number} of {total}", number=number, total=total),
        "show-caption": reasons.reason(
            reason_for(show.game.position, show.rest, show.game.unseen_stock)
        ),
    }
