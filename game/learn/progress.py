"""Which ideas come up most in the player's recent games, and whether that is changing."""

from typing import NamedTuple

from game.history.rows import Row
from game.learn.mistakes import lapses_of
from solver.fair.ideas import Idea

FEWEST_CASES = 5  # Games in which an idea came up. Fewer say nothing of a habit.
_MOST_IDEAS = 3
_LEAST_CHANGE = 4  # In games. Less than this is often chance.


class Weakness(NamedTuple):
    idea: Idea
    cases: list[bool]  # For each game, the newest first: whether it had a lesson on the idea.

    @property
    def trend(self) -> int:
        """Above 0 it is improving, and below 0 getting worse."""
        half = len(self.cases) // 2
        change = sum(self.cases[half : 2 * half]) - sum(self.cases[:half])
        return change if abs(change) >= _LEAST_CHANGE else 0


def weaknesses(games: list[Row]) -> list[Weakness]:
    """The commonest first, from games that have the newest first."""
    ideas = [{lapse.idea for lapse in lapses_of(row)} for row in games]
    found = [Weakness(idea, [idea in each for each in ideas]) for idea in Idea]
    found.sort(key=lambda each: -sum(each.cases))
    return [each for each in found if sum(each.cases) >= FEWEST_CASES][:_MOST_IDEAS]
