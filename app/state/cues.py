"""What is lit on the table or awaited there. The next move clears it all."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from app.solving.jobs import Job
from app.solving.knowledge import Knowledge
from app.state.advice import Hint
from engine.cards import Card
from engine.moves import Move

if TYPE_CHECKING:
    from app.state import State, Step


class Waiting(Enum):
    THINKING = auto()
    LOOKING_BACK = auto()
    LOOKING_FOR_A_WIN = auto()


class Request(NamedTuple):
    """What the player has asked of the coach. `decide` gives the job it needs, or its answer."""

    decide: Callable[["State", Knowledge], "Job[Any] | Step"]
    waiting: Waiting
    always_peeks: bool = False  # The player has asked for the solver, so the gate stands open.


class Cues(NamedTuple):
    selected: Card | None = None
    hint: Hint | None = None
    losing: Move | None = None  # The move that lost the game from here.
    request: Request | None = None
