"""Which ideas have cost the player most of late, and whether that is getting better."""

from collections import Counter
from typing import NamedTuple

from game.history.rows import Row
from game.learn.mistakes import lapses_of
from solver.fair.ideas import Idea

FEWEST_GAMES = 10
_MOST_IDEAS = 3
_LEAST_CHANGE = 3  # In games. Less than this is often chance.


class Weakness(NamedTuple):
    idea: Idea
    share: float  # Of the chance of winning that all lessons cost.
    half: int  # So many of the latest games are set against as many before them.
    later: int  # Those of them in which it had a lesson.
    earlier: int

    @property
    def trend(self) -> int:
        """Above 0 it is improving, and below 0 getting worse."""
        change = self.earlier - self.later
        return change if abs(change) >= _LEAST_CHANGE else 0


def weaknesses(games: list[Row]) -> list[Weakness]:
    """The costliest first, from games that have the newest first."""
    costs, half, found = Counter[str](), len(games) // 2, []
    for lapse in (lapse for row in games for lapse in lapses_of(row)):
        costs[lapse.idea] += lapse.cost
    for idea, cost in costs.most_common(_MOST_IDEAS):
        has_it = [any(lapse.idea == idea for lapse in lapses_of(row)) for row in games]
        halves = sum(has_it[:half]), sum(has_it[half : 2 * half])
        share = cost / max(costs.total(), 1)
        found.append(Weakness(Idea(idea), share, half, *halves))
    return found
