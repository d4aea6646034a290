"""The lists on the win card. Its other words are fields."""

from app.dom.browser import by_id, make
from app.view import goals, win
from game.play.choices import just_earned
from game.state import Step


class WinCard:
    def __init__(self) -> None:
        self._drawn: object = None

    def show(self, step: Step) -> None:
        if not step.state.is_won:
            return
        feats, week = win.feats(step.state), win.week(step.state)
        earned = just_earned(step.state)
        if (feats, week, earned) != self._drawn:
            self._drawn = feats, week, earned
            by_id("won-reward").innerHTML = goals.swatch(earned) if earned else ""
            items = [make("li", words, {"class": "gold" if rare else ""}) for words, rare in feats]
            by_id("won-feats").replaceChildren(*items)
            days = [make("i", number, {"class": "won" if won else ""}) for number, won in week]
            by_id("won-week").replaceChildren(*days)
