"""What is lit on the table or awaited there. The next move clears it all."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from engine import Card
from solver.coach.advice import Hint
from solver.coach.jobs import Job
from solver.coach.knowledge import Knowledge

if TYPE_CHECKING:
    from game.state import State, Step


class Request(NamedTuple):
    """What the player has asked of the coach. `decide` gives the job it needs, or its answer."""

    decide: Callable[["State", Knowledge], "Job[object] | Step"]
    peeks: bool | None = None  # Whether it may use face-down cards. None leaves it to Never peek.


class Cues(NamedTuple):
    selected: Card | None = None
    hint: Hint | None = None
    plan: Hint | None = None  # What is left of the last hint. It outlasts the moves that follow it.
    request: Request | None = None
    is_ended: bool = False  # The player has asked for the result of a game that could go on.
