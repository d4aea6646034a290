"""The looks that win points bring. Every other look is there from the start."""

from typing import NamedTuple


class Milestone(NamedTuple):
    points: int
    setting: str
    choice: str


MILESTONES = (
    Milestone(10, "back", "waves"),
    Milestone(30, "celebration", "fountain"),
    Milestone(75, "back", "night"),
    Milestone(150, "celebration", "whirl"),
    Milestone(300, "back", "garden"),
    Milestone(600, "celebration", "leaves"),
    Milestone(1200, "back", "sunburst"),
)


def ahead(points: int) -> list[Milestone]:
    return [each for each in MILESTONES if each.points > points]


def reached_by(gain: int, points: int) -> Milestone | None:
    """The milestone that the last so many of the points have reached."""
    return next((each for each in ahead(points - gain) if each.points <= points), None)
