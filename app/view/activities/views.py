"""Which view each kind of activity has."""

from collections.abc import Callable
from typing import Any, NamedTuple

from app.view.activities import helper, own_mistake, puzzle, review, show_me, try_again
from app.view.coach_panel import Panel
from app.view.strip import StripRow
from game.activities.helper import Coached, SettingUp
from game.activities.own_mistake import OwnMistake
from game.activities.puzzle import ChooseAMove, FindAWay
from game.activities.review import Review
from game.activities.show_me import ShowMe
from game.activities.try_again import TryAgain
from game.state import Activity


class View(NamedTuple):
    panel: Callable[[Any], Panel]
    strip_rows: Callable[[Any], list[StripRow]] = lambda _: []


VIEWS: dict[type[Activity], View] = {
    Review: View(review.panel, review.strip_rows),
    ShowMe: View(show_me.panel),
    TryAgain: View(try_again.panel, try_again.strip_rows),
    OwnMistake: View(own_mistake.panel, own_mistake.strip_rows),
    FindAWay: View(puzzle.panel, puzzle.strip_rows),
    ChooseAMove: View(puzzle.panel, puzzle.strip_rows),
    Coached: View(helper.panel, helper.strip_rows),
    SettingUp: View(helper.setup_panel),
}


def panel_of(activity: Activity) -> Panel:
    return VIEWS[type(activity)].panel(activity)


def strip_of(activity: Activity) -> list[StripRow]:
    return VIEWS[type(activity)].strip_rows(activity)
