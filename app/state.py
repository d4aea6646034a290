"""Everything that the page shows, as one immutable value."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from app.settings import Settings
from engine.cards import Card
from engine.finish import finishing_line
from engine.game import Game
from engine.moves import Line, Move
from engine.position import Position
from engine.records import Records


class Notice(NamedTuple):
    text: str
    actions: tuple[str, ...] = ()  # Commands offered beside it.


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
    hint_wanted: bool = False
    notice: Notice | None = None
    saving: bool = True
    unshown: int = 0  # Moves of the finish that are made and saved, but not yet drawn.

    @property
    def shown(self) -> Game:
        """The game as far as the table has got."""
        game = self.game
        return replace(game, cursor=game.cursor - self.unshown) if self.unshown else game

    @property
    def phase(self) -> str:
        if self.unshown:
            return "finishing"
        if self.game.won:
            return "won"
        return "paused" if self.paused else "playing"

    @property
    def clock_runs(self) -> bool:
        return self.phase == "playing" and self.game.started

    @property
    def finish(self) -> Line:
        """The moves that Auto-complete would make: none unless they are proved to finish."""
        position = self.game.position
        return () if position.face_down else _finish(position)


@lru_cache(maxsize=1)
def _finish(position: Position) -> Line:
    return finishing_line(position) or ()
