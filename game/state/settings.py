"""The player's choices.

A new one needs a field here, and a control of the same name in assets/dialogs.html. It is then
saved, exported, and given to the style sheets as a class of the page's root.
"""

from dataclasses import dataclass, fields, replace
from enum import StrEnum, auto
from typing import Any, Literal, get_args

from engine import Rules, Scoring


class Deals(StrEnum):
    WINNABLE = auto()
    SHUFFLE = auto()


class Difficulty(StrEnum):
    """The player's level, any grade, or one of them."""

    MINE = auto()
    ANY = auto()
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EXPERT = auto()


class Coaching(StrEnum):
    """How much the coach tells during play, from the least to the most."""

    FAIR = auto()  # Nothing that rests on a face-down card.
    CHANCE = auto()  # That, and the chance of winning after each move.
    HINTS = auto()  # Hints that are proved to win.
    LIGHT = auto()  # Those, and the verdict after each move.


class Tap(StrEnum):
    SEND = auto()
    SELECT = auto()


class Speed(StrEnum):
    SLOW = auto()
    NORMAL = auto()
    FAST = auto()
    NONE = auto()


RULES = ("draw", "passes", "scoring", "open_table")  # The settings that make up `Rules`.


@dataclass(frozen=True)
class Settings:
    draw: Literal[1, 3] = 1
    passes: Literal[None, 1, 2, 3] = None
    scoring: Scoring = Scoring.STANDARD
    open_table: bool = False
    deals: Deals = Deals.WINNABLE
    vegas_deals: Deals = Deals.SHUFFLE  # On winnable ones, anyone beats the house.
    difficulty: Difficulty = Difficulty.MINE
    tap: Tap = Tap.SEND
    columns_first: bool = False
    coach: Coaching = Coaching.HINTS
    stock_strip: bool = False
    auto_home: bool = False
    shortcuts: bool = True
    felt: Literal["green", "blue", "wine", "slate", "black"] = "green"
    back: Literal["red", "blue", "plum", "black", "waves", "night", "garden", "sunburst"] = "red"
    celebration: Literal["cascade", "fountain", "whirl", "leaves"] = "cascade"
    large_print: bool = False
    four_colours: bool = False
    mirrored: bool = False
    thumb_stock: bool = False
    hide_score: bool = False
    speed: Speed = Speed.NORMAL
    sound: bool = False
    vibration: bool = False

    @property
    def rules(self) -> Rules:
        return Rules(self.draw, self.passes, self.scoring, self.open_table)

    def with_rules(self, rules: Rules) -> "Settings":
        return replace(self, **dict(zip(RULES, rules, strict=True)))  # type: ignore[arg-type]

    @property
    def kind_of_deal(self) -> Deals:
        return self.vegas_deals if self.rules.pays_by_the_card else self.deals

    @property
    def light(self) -> bool:
        return self.coach in (Coaching.CHANCE, Coaching.LIGHT)

    @property
    def never_peek(self) -> bool:
        return self.coach in (Coaching.FAIR, Coaching.CHANCE)

    @property
    def is_graded(self) -> bool:
        return self.kind_of_deal is Deals.WINNABLE and self.rules.is_graded


def _choices(kind: Any) -> tuple[Any, ...]:
    return (False, True) if kind is bool else get_args(kind) or tuple(kind)


CHOICES = {field.name: _choices(field.type) for field in fields(Settings)}
