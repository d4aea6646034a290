"""What a player has achieved over all their games."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.game import Game
from engine.position import DRAW_MODES
from engine.scoring import POINTS_FOR_A_WIN

MOST_RECENT = 30


class Result(NamedTuple):
    serial: int  # The game's place among those played in its mode.
    score: int | None  # None if it was given up.


@dataclass(frozen=True)
class ModeRecord:
    played: int = 0
    wins: int = 0
    best_score: int | None = None
    best_seconds: int | None = None
    fewest_moves: int | None = None
    unaided_wins: int = 0
    best_streak: int = 0
    recent: tuple[Result, ...] = ()
    streak_before_recent: int = 0
    days_won: tuple[str, ...] = ()  # Of daily deals.

    @property
    def streak(self) -> int:
        streak = self.streak_before_recent
        for result in self.recent:
            streak = 0 if result.score is None else streak + 1
        return streak

    def with_result(self, result: Result) -> "ModeRecord":
        recent = (*self.recent, result)
        dropped = replace(self, recent=recent[:-MOST_RECENT])
        return replace(self, recent=recent[-MOST_RECENT:], streak_before_recent=dropped.streak)

    def with_win(self, game: Game) -> "ModeRecord":
        record = self.with_result(Result(game.serial, game.score))
        return replace(
            record,
            # The game may have begun under records that have since been reset or lost.
            played=max(self.played, self.wins + 1),
            wins=self.wins + 1,
            best_score=max(self.best_score or 0, game.score),
            best_seconds=_lower(self.best_seconds, game.seconds),
            fewest_moves=_lower(self.fewest_moves, game.cursor),
            unaided_wins=self.unaided_wins + (not game.helped),
            best_streak=max(self.best_streak, record.streak),
            days_won=tuple(sorted({*self.days_won, game.deal.day} - {""})),
        )


@dataclass(frozen=True)
class Records:
    points: int = 0
    modes: dict[int, ModeRecord] = field(
        default_factory=lambda: dict.fromkeys(DRAW_MODES, ModeRecord())
    )

    def updated(self, before: Game, after: Game) -> tuple["Records", Game]:
        """Count a game's first move and its first win, if they came between these two states."""
        if after.practice or (before.started, before.ever_won) == (after.started, after.ever_won):
            return self, after
        draw = after.deal.draw
        points, mode = self.points, self.modes[draw]
        if not before.started:
            mode = replace(mode, played=mode.played + 1)
            after = replace(after, serial=mode.played)
        if after.ever_won and not before.ever_won:
            points, mode = points + POINTS_FOR_A_WIN[draw], mode.with_win(after)
        return Records(points, {**self.modes, draw: mode}), after

    def leaving(self, game: Game) -> "Records":
        """To leave a game that has been counted and not won ends the streak."""
        if not game.serial or game.ever_won:
            return self
        return self._with(game, self.modes[game.deal.draw].with_result(Result(game.serial, None)))

    def returning_to(self, game: Game) -> "Records":
        mode = self.modes[game.deal.draw]
        recent = tuple(result for result in mode.recent if result != (game.serial, None))
        mode = replace(mode, recent=recent)
        return self._with(game, replace(mode, best_streak=max(mode.best_streak, mode.streak)))

    def reset(self) -> "Records":
        """The lifetime points and the calendar stay."""
        modes = {draw: ModeRecord(days_won=mode.days_won) for draw, mode in self.modes.items()}
        return Records(self.points, modes)

    def _with(self, game: Game, mode: ModeRecord) -> "Records":
        return Records(self.points, {**self.modes, game.deal.draw: mode})


def _lower(best: int | None, value: int) -> int:
    return value if best is None else min(best, value)
