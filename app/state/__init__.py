"""Everything that the page shows, as one immutable value."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from app.coach.knowledge import Bounds
from app.history.records import Records
from app.state.settings import Settings
from engine.cards import Card
from engine.finish import finishing_line
from engine.game import Game
from engine.moves import Line, Move
from engine.position import Position
from engine.scoring import time_charge


class Notice(NamedTuple):
    text: str
    actions: tuple[str, ...] = ()  # Commands offered beside it.
    lasting: bool = False  # Until it is dismissed, where others go with the next move.


class Outlook(NamedTuple):
    """What the solver has found out about the game, and what it has yet to try."""

    bounds: Bounds = Bounds()
    pending: bool = False  # The position on the table.
    deal_pending: bool = False
    probe: int | None = None  # Where to look next for the losing move, in moves from the deal.
    solver_moves: int = 0  # In its line from the deal.

    @property
    def hunting(self) -> bool:
        return self.probe is not None


@dataclass(frozen=True)
class State:
    game: Game
    previous: Game | None = None
    records: Records = field(default_factory=Records)
    settings: Settings = field(default_factory=Settings)
    paused: bool = False
    # The rest is not saved.
    selected: Card | None = None
    refused: Card | None = None  # Lasts for one drawing, which shakes it.
    hint: Move | None = None
    reason: str = ""  # For the hint.
    losing: Move | None = None
    wanted: str = ""  # What the player is waiting for: "hint", "rewind" or "demo".
    demo: str = ""  # Show me: "playing" or "paused".
    review: int | None = None  # The move on show.
    outlook: Outlook = field(default_factory=Outlook)
    loss_told: bool = False
    notice: Notice | None = None
    saving: bool = True
    unshown: int = 0  # Moves of the finish that are made and saved, but not yet drawn.

    @property
    def shown(self) -> Game:
        """The game as far as the table has got."""
        game = self.game
        if self.review is not None:
            clock_ms = game.entries[self.review - 1].clock_ms if self.review else 0
            charged = min(game.time_charged, time_charge(0, clock_ms))
            return replace(game, cursor=self.review, clock_ms=clock_ms, time_charged=charged)
        return replace(game, cursor=game.cursor - self.unshown) if self.unshown else game

    @property
    def phase(self) -> str:
        if self.unshown:
            return "finishing"
        if self.review is not None:
            return "review"
        if self.game.won:
            return "won"
        return "paused" if self.paused else "playing"

    @property
    def lasting_notice(self) -> Notice | None:
        return self.notice if self.notice and self.notice.lasting else None

    @property
    def clock_runs(self) -> bool:
        return self.game.started and not (self.paused or self.game.won)

    @property
    def finish(self) -> Line:
        """The moves that Auto-complete would make: none unless they are proved to finish."""
        position = self.game.position
        return () if position.face_down else _finish(position)


@lru_cache(maxsize=1)
def _finish(position: Position) -> Line:
    return finishing_line(position) or ()
