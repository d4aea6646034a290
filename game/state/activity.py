"""What can be on the table in place of the player's game. game/activities has each kind."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from engine import Card, Game, Move, Pile
from game.state.dialogs import Dialog
from solver.coach.jobs import Job
from solver.coach.knowledge import Knowledge
from solver.fair.ideas import Idea

if TYPE_CHECKING:
    from game.state import State, Step
    from game.state.commands import Commands


class WayBack(NamedTuple):
    """What Done leads to."""

    dialogs: tuple[Dialog, ...] = ()
    activity: "Activity | None" = None


class Brush(StrEnum):
    PLAYED = auto()
    BETTER = auto()
    BLOCKED = auto()  # A step of the better plan that can no longer be made.


class Arrow(NamedTuple):
    move: Move
    brush: Brush
    onto: Card | None = None  # The card that it lands on, if that is yet to be moved there.


class Shown(NamedTuple):
    parts: frozenset[str] = frozenset()  # Of its markup, by their `data-when`.
    hinted: Move | None = None
    arrows: tuple[Arrow, ...] = ()
    revealed: Card | None = None  # It lies face down, and is shown all the same.
    asked: Pile | None = None  # The player is being asked for its card.
    types: "Commands | None" = None  # It is given each letter and digit, in place of any shortcut.
    outcome: str | None = None  # For `data-outcome`.
    idea: Idea | None = None  # Its lesson in the course is on offer.
    link: str = ""  # The fragment that Share gives, in place of the deal's.
    unseen: frozenset[Card] | None = None  # Of the stock, where its moves do not tell.
    timed: "tuple[Commands, int] | None" = None  # Given by itself, after so many milliseconds.


@dataclass(frozen=True)
class Activity:
    name: ClassVar[str]  # For `html[data-activity]`, and the `data-when` of its bar.
    opens_the_gate: ClassVar[bool] = False  # It shows the solver's verdicts, even with Never peek.
    is_of_a_game: ClassVar[bool] = True

    game: Game  # Its own copy.
    way_back: WayBack

    @classmethod
    def is_on(cls, state: "State") -> bool:
        return isinstance(state.activity, cls)

    @classmethod
    def of(cls, state: "State") -> Self:
        assert isinstance(state.activity, cls)
        return state.activity

    @classmethod
    def changed(cls, state: "State", **changes: Any) -> "State":
        return replace(state, activity=replace(cls.of(state), **changes))

    @property
    def takes_moves(self) -> bool:
        return False

    def instead_of(self, state: "State", move: Move) -> "Step | None":
        """What it does with a legal move, if that is not simply to be made."""
        return None

    def before_move(self, state: "State") -> "State":
        """The player is about to make a legal move."""
        return state

    def followed(self, known: Knowledge) -> Self:
        """This activity, brought up to date after a command or an answer of the solver."""
        return self

    def noted(self, state: "State") -> "State":
        """The state after `followed`, with whatever is to be kept of what has happened."""
        return state

    def left(self, state: "State") -> "State":
        """The state, once another kind of activity or the player's game has taken the table."""
        return state

    def caught_up(self, state: "State") -> "State":
        """The state, once what another tab has saved has been taken into it."""
        return state

    def next_job(self, known: Knowledge) -> Job[object] | None:
        return None

    def shown(self) -> Shown:
        return Shown()
