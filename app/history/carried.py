"""What a player had achieved before there was a log. The records count on from it."""

from typing import NamedTuple


class Totals(NamedTuple):
    """Of one draw mode."""

    played: int = 0
    wins: int = 0
    unaided_wins: int = 0
    streak: int = 0  # Just before the log's first row.
    best_streak: int = 0
    best_score: int | None = None
    best_seconds: int | None = None
    fewest_moves: int | None = None
    days_won: tuple[str, ...] = ()

    @property
    def are_possible(self) -> bool:
        return max(self.unaided_wins, self.streak, self.best_streak) <= self.wins <= self.played


class Carried(NamedTuple):
    points: int = 0
    draw1: Totals = Totals()
    draw3: Totals = Totals()

    def totals(self, draw: int) -> Totals:
        return self.draw1 if draw == 1 else self.draw3

    def reset(self) -> "Carried":
        """The points and the calendar stay."""
        return Carried(self.points, *(Totals(days_won=mode.days_won) for mode in self[1:]))
