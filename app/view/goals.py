"""The achievements and the next milestone, each with the way to its next step."""

from typing import NamedTuple

from game.achievements import TIERS, Achievement, Climb
from game.locales import formats, tr
from game.state.milestones import Milestone
from game.words import trophies

_ICONS = {
    Achievement.WINS: "trophy",
    Achievement.DAYS_IN_A_ROW: "calendar",
    Achievement.CHALLENGES: "star",
    Achievement.GOLD_MEDALS: "medal",
    Achievement.NO_HELP: "hint",
    Achievement.QUICK: "bolt",
    Achievement.HARD: "peak",
    Achievement.EXPERT: "crown",
    Achievement.DRAW_3: "games",
    Achievement.FLAWLESS: "gem",
    Achievement.BORROWED: "undo",
    Achievement.VEGAS: "coin",
}


class Goal(NamedTuple):
    picture: str  # As HTML.
    name: str
    about: str
    figure: str
    done: float  # A share, from 0 to 1.
    stars: int = 0
    most_stars: int = 0


def of_achievement(climb: Climb) -> Goal:
    (achievement, so_far), goal = climb, climb.goal
    kind = "emblem earned" if climb.stars else "emblem"
    return Goal(
        f'<i class="{kind}">{_icon(_ICONS[achievement])}</i>',
        *trophies.achievement(achievement),
        trophies.so_far(so_far, goal) if goal else formats().number(so_far),
        so_far / goal if goal else 1,
        climb.stars,
        len(TIERS[achievement]),
    )


def of_milestone(milestone: Milestone, points: int) -> Goal:
    figure = tr("Win points: {number} of {total}", number=points, total=milestone.points)
    name, kind = trophies.reward(milestone)
    name = tr("Next: {name}", name=name)
    return Goal(swatch(milestone), name, kind, figure, points / milestone.points)


def swatch(milestone: Milestone) -> str:
    """A small picture of its look, as HTML."""
    if milestone.setting == "back":
        return f'<i class="swatch back back-{milestone.choice}"></i>'
    return f'<i class="swatch celebration">{_icon(milestone.choice)}</i>'


def _icon(name: str) -> str:
    return f'<svg aria-hidden="true"><use href="#icon-{name}"/></svg>'
