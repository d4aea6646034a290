"""Everything that the page shows, as one immutable value. It holds codes, and never a sentence."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Concatenate, ParamSpec

from app.history.records import Records
from app.state.advice import Findings
from app.state.dialogs import Dialog
from app.state.events import Event
from app.state.modes import Finishing, Mode, Playing, Reviewing, Showing, Won
from app.state.notices import Notice, SetAside
from app.state.settings import Settings
from engine.game import Game
from engine.scoring import time_charge

_Arguments = ParamSpec("_Arguments")


@dataclass(frozen=True)
class State:
    game: Game
    previous: Game | None = None
    records: Records = field(default_factory=Records)
    settings: Settings = field(default_factory=Settings)
    mode: Mode = field(default_factory=Playing)
    dialogs: tuple[Dialog, ...] = ()  # The one on top comes last.
    notice: Notice | None = None
    findings: Findings = field(default_factory=Findings)
    dead_end_told: bool = False
    saving: bool = True

    @property
    def shown(self) -> Game:
        """The game that the table shows, which in a review or a finish is at an earlier move."""
        game = self.game
        match self.mode:
            case Reviewing(moves):
                clock_ms = game.entries[moves - 1].clock_ms if moves else 0
                charged = min(game.time_charged, time_charge(0, clock_ms))
                return replace(game, cursor=moves, clock_ms=clock_ms, time_charged=charged)
            case Finishing(moves_left):
                return replace(game, cursor=game.cursor - moves_left)
        return game

    @property
    def takes_moves(self) -> bool:
        """A move by the player also takes over from Show me."""
        return isinstance(self.mode, Playing | Showing)

    @property
    def playing(self) -> Playing:
        """The selection, hint and request. In any other mode there are none."""
        return self.mode if isinstance(self.mode, Playing) else Playing()

    def cleared(self) -> "State":
        """Back in plain play, without the marks or the notice that were about the position."""
        lasting = self.notice if isinstance(self.notice, SetAside) else None
        return replace(self, mode=Won() if self.game.won else Playing(), notice=lasting)

    def helped(self) -> "State":
        return self if self.game.helped else replace(self, game=replace(self.game, helped=True))


class Step:
    """What a command gives: the next state, and the events on the way to it."""

    def __init__(self, state: State, *events: Event) -> None:
        self.state, self.events = state, events

    def then(
        self,
        action: Callable[Concatenate[State, _Arguments], "Step"],
        *arguments: _Arguments.args,
        **named: _Arguments.kwargs,
    ) -> "Step":
        following = action(self.state, *arguments, **named)
        return Step(following.state, *self.events, *following.events)
