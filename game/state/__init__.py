"""Everything that the page shows, as one immutable value. It holds codes, and never a sentence."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Any, Concatenate, NamedTuple, ParamSpec

from engine import Card, Game, Help, Move, Position, Rules
from engine.deals import Result
from game.helper.copied import Copied
from game.history.difference import Difference
from game.history.log import Log
from game.history.rows import Row
from game.state.activity import Activity, Shown, WayBack
from game.state.cues import Cues
from game.state.dialogs import Dialog
from game.state.events import Event
from game.state.findings import Findings
from game.state.notices import News, Notice, Tip, is_lasting
from game.state.settings import Settings
from solver.fair.ideas import Idea

_Arguments = ParamSpec("_Arguments")


class Own(NamedTuple):
    """The player's own game: what is saved, and what a reload resumes."""

    game: Game
    paused: bool = False


class Challenge(NamedTuple):
    """The result that a friend last sent, and the deal that it is about."""

    deal: str
    rules: Rules
    result: Result


class Deleted(NamedTuple):
    row: Row  # As it was before.
    was_on_table: bool


class Save(NamedTuple):
    """Games and settings from elsewhere, such as an export."""

    log: Log
    own: Own | None
    others: Mapping[str, Any]  # The other parts that it has, by their names in `State`.
    exported: int | None = None  # When, in milliseconds since 1970.
    set_aside: object = None  # Its unreadable parts.


class Offer(NamedTuple):
    """A file or a link that the player is being asked about."""

    save: Save
    is_link: bool
    before: Log
    after: Log
    difference: Difference
    moves_table_on: bool  # It has the game on the table, further on.
    fits: bool = True  # In the storage, with all of its moves.

    @property
    def takes_over(self) -> bool:
        """Whether its settings and its game on the table are to be taken too."""
        return not self.before.has_games


class Host(Enum):
    """What the page runs in, as far as that bears on keeping the player's games."""

    BROWSER = auto()
    SAFARI_TAB = auto()  # It erases a site's storage after a week of use without a visit.
    INSTALLED_APP = auto()  # On Apple's devices it has a storage of its own.


class Phase(StrEnum):
    """Where the game on the table stands, as `data-state` gives it to scripts."""

    PLAYING = auto()
    PAUSED = auto()
    FINISHING = auto()  # It is won and saved, and its last cards are still to fly home.
    WON = auto()


@dataclass(frozen=True)
class State:
    own: Own
    activity: Activity | None = None  # While there is one, its copy is on the table.
    cues: Cues = field(default_factory=Cues)
    finish_moves_left: int = 0
    log: Log = field(default_factory=Log)
    settings: Settings = field(default_factory=Settings)
    dialogs: tuple[Dialog, ...] = ()  # The one on top comes last.
    notice: Notice | None = None
    findings: Findings = field(default_factory=Findings)
    hinted: Mapping[Position, Move] = field(default_factory=dict)  # By any hint on this deal.
    is_nudged: bool = False  # The player has been told that this game still has a way on.
    entered: Position | None = None  # What Enter a deal has read, and is showing.
    puzzles: tuple[str, ...] = ()  # The lines of their file, once it has been fetched.
    idea: Idea = Idea.FIND_THE_WAY  # Whose lesson its dialog shows.
    copied: Copied | None = None  # The helper's table.
    deleted: Mapping[int, Deleted] = field(default_factory=dict)  # For Undo delete, by id.
    folded: tuple[Row, ...] = ()  # As they were, so that an export in this visit has their moves.
    offer: Offer | None = None
    tips_given: frozenset[Tip] = frozenset()
    challenge: Challenge | None = None
    language: str = ""  # As chosen, such as "pt-BR". With none, the browser chooses.
    today: date = date.min  # Where the player is.
    date_ms: int = 0  # When the last command was given, since 1970.
    saving: bool = True
    host: Host = Host.BROWSER

    @cached_property
    def game(self) -> Game:
        """The game that the table shows, which in a finish is some moves short of the win."""
        game = self.activity.game if self.activity else self.own.game
        left = self.finish_moves_left
        return replace(game, cursor=game.cursor - left) if left else game

    @cached_property
    def phase(self) -> Phase:
        if self.finish_moves_left:
            return Phase.FINISHING
        if self.game.won:
            return Phase.WON
        return Phase.PAUSED if self.own.paused and not self.activity else Phase.PLAYING

    @cached_property
    def is_in_play(self) -> bool:
        """Whether the player's own game is on the table, and waiting for a move."""
        return not self.activity and self.phase is Phase.PLAYING

    @property
    def is_won(self) -> bool:
        """Whether the player's own game is on the table, with its win card."""
        return not self.activity and self.phase is Phase.WON

    @property
    def has_ended_in_loss(self) -> bool:
        """Whether the player's own game is on the table, with the result of its loss."""
        return self.is_in_play and self.findings.is_over

    @property
    def takes_moves(self) -> bool:
        return self.activity.takes_moves if self.activity else self.is_in_play

    @property
    def is_of_a_game(self) -> bool:
        """Whether what is on the table has a deal and a score to speak of."""
        return not self.activity or self.activity.is_of_a_game

    @property
    def activity_name(self) -> str:
        """What is on the table, as `data-activity` gives it to scripts."""
        return self.activity.name if self.activity else "game"

    @property
    def shows_strip(self) -> bool:
        rules = self.own.game.deal.rules
        return rules.is_open or (self.settings.stock_strip and rules.draw == 3)

    @property
    def is_open(self) -> bool:
        """Whether the table shows every card."""
        return self.game.deal.rules.is_open

    @cached_property
    def shown_by_activity(self) -> Shown:
        return self.activity.shown() if self.activity else Shown()

    @cached_property
    def unseen_stock(self) -> frozenset[Card]:
        """The stock cards that the player has not been shown."""
        unseen = self.shown_by_activity.unseen
        return self.game.unseen_stock if unseen is None else unseen

    @property
    def hinted_move(self) -> Move | None:
        return self.cues.hint.move if self.cues.hint else self.shown_by_activity.hinted

    @property
    def history(self) -> Log:
        """The log, with the player's game as it stands now."""
        return self.log.with_game(self.own.game)

    @property
    def game_in_play(self) -> int:
        """The id of the player's own game, or 0 once it is won or lost."""
        return 0 if self.own.game.won or self.own.game.lost else self.own.game.id

    @property
    def to_beat(self) -> Result | None:
        deal, challenge = self.game.deal, self.challenge
        return challenge.result if challenge and challenge[:2] == (deal.name, deal.rules) else None

    def cleared(self) -> "State":
        """The state without the cues and notice that were about the position, or a finish."""
        lasting = self.notice if is_lasting(self.notice) else None
        return replace(self, cues=Cues(), finish_moves_left=0, notice=lasting)

    def with_cues(self, **cues: Any) -> "State":
        return replace(self, cues=self.cues._replace(**cues))

    def with_game(self, game: Game) -> "State":
        """Puts another game on the table. In an activity that is its copy, never the player's."""
        if self.activity:
            return replace(self, activity=replace(self.activity, game=game))
        return self.with_own_game(game)

    def with_own_game(self, game: Game) -> "State":
        return self if game is self.own.game else replace(self, own=self.own._replace(game=game))

    def helped_by(self, help: Help) -> "State":
        return self.with_game(self.game.helped_by(help))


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
