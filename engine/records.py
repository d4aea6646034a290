"""What a player has achieved over all their games."""

from dataclasses import dataclass, field, replace

from engine.game import Game
from engine.position import DRAW_MODES
from engine.scoring import POINTS_FOR_A_WIN


@dataclass(frozen=True)
class ModeRecord:
    played: int = 0
    wins: int = 0
    best_score: int | None = None
    best_seconds: int | None = None
    days_won: tuple[str, ...] = ()  # Of daily deals.

    def with_win(self, game: Game) -> "ModeRecord":
        best_seconds = game.seconds if self.best_seconds is None else self.best_seconds
        return ModeRecord(
            # The game may have begun under records that have since been lost.
            played=max(self.played, self.wins + 1),
            wins=self.wins + 1,
            best_score=max(self.best_score or 0, game.score),
            best_seconds=min(best_seconds, game.seconds),
            days_won=tuple(sorted({*self.days_won, game.deal.day} - {""})),
        )


@dataclass(frozen=True)
class Records:
    points: int = 0
    modes: dict[int, ModeRecord] = field(
        default_factory=lambda: dict.fromkeys(DRAW_MODES, ModeRecord())
    )

    def updated(self, before: Game, after: Game) -> "Records":
        """Count a game's first move and its first win, if they came between these two states."""
        if after.practice or (before.started, before.ever_won) == (after.started, after.ever_won):
            return self
        draw = after.deal.draw
        points, mode = self.points, self.modes[draw]
        if not before.started:
            mode = replace(mode, played=mode.played + 1)
        if after.ever_won and not before.ever_won:
            points, mode = points + POINTS_FOR_A_WIN[draw], mode.with_win(after)
        return Records(points, {**self.modes, draw: mode})
