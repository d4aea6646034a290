"""What the page may say of the game on the table, as the coach has found it."""

from enum import StrEnum, auto
from typing import NamedTuple

from solver import Verdict
from solver.coach.advice import Moral
from solver.coach.knowledge import Bounds
from solver.most_home import MostHome


class Light(StrEnum):
    """A verdict, as `data-verdict` gives it to scripts."""

    THINKING = auto()
    WINNABLE = auto()
    UNWINNABLE = auto()
    UNKNOWN = auto()

    @staticmethod
    def of(verdict: Verdict, searching: bool) -> "Light":
        return Light.THINKING if searching and verdict is Verdict.UNKNOWN else Light(verdict)


class Label(NamedTuple):
    """What may be said of a deal."""

    verdict: Light | None = None
    grade: str | None = None


class Findings(NamedTuple):
    """All that the page may say of the game on the table. It has come through the gate."""

    peeks: bool = True
    bounds: Bounds = Bounds()
    light: Light = Light.THINKING
    chance: float | None = None  # It stands in for a verdict that is hidden.
    cards: float | None = None  # With it, under a limit: how many are expected at home.
    label: Label = Label()
    todays_grades: tuple[str | None, ...] = ()  # By draw mode, where they are shown.
    is_over: bool = False  # It is lost, and the result is on show.
    moral: Moral = Moral()
    entered: Light | None = None  # For what Enter a deal is showing.
    most_home: MostHome | None = None  # From this position, where every card at home pays,
    most_possible: MostHome | None = None  # and from the deal.
    par: int | None = None  # What the fair player sends home from the deal.
