"""Everything that the page shows, as one immutable value. It holds codes, and never a sentence."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Concatenate, NamedTuple, ParamSpec

from app.history.log import Log
from app.state.advice import Findings
from app.state.challenge import Challenge
from app.state.dialogs import Dialog
from app.state.events import Event
from app.state.modes import Finishing, Mode, Paused, Playing, Reviewing, Showing, Won
from app.state.notices import Notice, SetAside, Tip
from app.state.settings import Settings
from engine.deals import Result
from engine.game import Game, Help
from engine.position import Position
from engine.scoring import time_charge

_Arguments = ParamSpec("_Arguments")


class Own(NamedTuple):
    """The player's own game: what is saved, and what a reload resumes."""

    game: Game
    paused: bool


class Away(NamedTuple):
    """Where the player was, while the table holds a copy for Review or Show me."""

    own: Own
    dialogs: tuple[Dialog, ...]


@dataclass(frozen=True)
class State:
    game: Game  # On the table.
    away: Away | None = None
    log: Log = field(default_factory=Log)
    settings: Settings = field(default_factory=Settings)
    mode: Mode = field(default_factory=Playing)
    dialogs: tuple[Dialog, ...] = ()  # The one on top comes last.
    notice: Notice | None = None
    findings: Findings = field(default_factory=Findings)
    dead_end_told: bool = False
    second_try: int | None = None  # The moves made before it, while it is awaited.
    entered: Position | None = None  # What Enter a deal has read, and is showing.
    tips_given: frozenset[Tip] = frozenset()
    challenge: Challenge | None = None
    language: str = ""  # As chosen, such as "pt-BR". With none, the browser chooses.
    today: date = date.min  # Where the player is.
    saving: bool = True

    @property
    def own(self) -> Own:
        return self.away.own if self.away else Own(self.game, isinstance(self.mode, Paused))

    @property
    def history(self) -> Log:
        """The log, with the game being played as it stands now."""
        return self.log.with_game(self.own.game)

    @property
    def shown(self) -> Game:
        """The game that the table shows, which in a review or a finish is at an earlier move."""
        game = self.game
        match self.mode:
            case Reviewing(moves):
                clock_ms = 1000 * game.entries[moves - 1].seconds if moves else 0
                charged = min(game.time_charged, time_charge(0, clock_ms))
                return replace(game, cursor=moves, clock_ms=clock_ms, time_charged=charged)
            case Finishing(moves_left):
                return replace(game, cursor=game.cursor - moves_left)
        return game

    @property
    def to_beat(self) -> Result | None:
        deal, challenge = self.game.deal, self.challenge
        return challenge.result if challenge and challenge[:2] == (deal.name, deal.rules) else None

    @property
    def is_advised_fairly(self) -> bool:
        """A second try is judged by what is in sight, so its hints must be too."""
        return self.settings.never_peek or self.second_try is not None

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

    def with_saved_game(self, game: Game, *, paused: bool) -> "State":
        mode = Won() if game.won else Paused() if paused else Playing()
        return replace(self, game=game, away=None, mode=mode, second_try=None)

    def with_own_game(self, game: Game) -> "State":
        if game is self.own.game:
            return self
        if self.away:
            return replace(self, away=self.away._replace(own=self.own._replace(game=game)))
        return replace(self, game=game)

    def returned(self) -> "State":
        """From Review or Show me."""
        if not self.away:
            return self
        (game, paused), dialogs = self.away
        return replace(self.cleared().with_saved_game(game, paused=paused), dialogs=dialogs)

    def helped_by(self, help: Help) -> "State":
        return replace(self, game=self.game.helped_by(help))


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
