"""The achievements, and the medals of the months."""

from app.dom.browser import Element, by_id, make
from game.deals import daily
from game.history.achievements import Achievement, achievements
from game.history.log import Log
from game.state import Dialog, Step
from game.words import trophies


class TrophiesDialog:
    def __init__(self) -> None:
        self._drawn: Log | None = None

    def show(self, step: Step) -> None:
        log = step.state.log if Dialog.TROPHIES in step.state.dialogs else None
        was_drawn, self._drawn = self._drawn is log, log
        if log and not was_drawn:
            earned = achievements(log)
            by_id("achieved").textContent = trophies.tally(len(earned))
            by_id("achievements").replaceChildren(*(_item(a, a in earned) for a in Achievement))
            by_id("medals").replaceChildren(*_medals(log))


def _medals(log: Log) -> list[Element]:
    won = reversed(daily.medals(log.days_won).items())
    return [make("li", trophies.medal(month, kind), {"class": kind}) for month, kind in won]


def _item(achievement: Achievement, is_earned: bool) -> Element:
    item = make("li", trophies.achievement(achievement), {"class": "earned" if is_earned else ""})
    item.prepend(make("i", "", {"role": "img", "aria-label": trophies.standing(is_earned)}))
    return item
