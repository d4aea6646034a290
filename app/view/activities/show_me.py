"""What Show me says of its next move."""

from app.view.coach_panel import Panel
from game.activities.show_me import ShowMe
from game.locales import tr
from game.words import reasons
from solver.coach.reasons import reason_for


def panel(show: ShowMe) -> Panel:
    if not show.rest:
        return Panel(tr("The solver has won"), tr("Your own game is as you left it."))
    number, total = show.game.cursor - show.start + 1, len(show.line)
    game = show.game
    reason = reason_for(
        game.position, show.rest, game.unseen_stock, is_open=game.deal.rules.is_open
    )
    return Panel(tr("Move {number} of {total}", number=number, total=total), reasons.reason(reason))
