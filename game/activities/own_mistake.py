"""A lesson from one of the player's games, come back as a puzzle."""

from dataclasses import dataclass, replace
from typing import Self

from engine import Card
from game.activities.try_again import Judged
from game.history.log import Log
from game.history.tries import Try
from game.learn.mistakes import DAY_MS, unmended


@dataclass(frozen=True, kw_only=True)
class OwnMistake(Judged):
    is_of_a_game = False

    played: int  # When its game was, in milliseconds since 1970.
    days_away: int | None = None  # Once it has been tried. With 0 it does not come back.

    @property
    def unseen_stock(self) -> frozenset[Card]:
        """Draw 1 is judged by the cards that the player had seen, so only those are shown."""
        return self.game.unseen_stock if self.game.position.draw == 1 else frozenset()

    def with_standing(self, before: Log, after: Log, made: Try) -> Self:
        dues = [each.due for each in unmended(after) if each.name == made.puzzle]
        return replace(self, days_away=-((made.when - dues[0]) // DAY_MS) if dues else 0)
