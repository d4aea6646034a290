"""The player's choices. Each has a control of the same name in the settings dialog."""

from dataclasses import dataclass

from solver.grading import GRADES

CHOICES: dict[str, tuple[object, ...]] = {
    "draw": (1, 3),
    "deals": ("winnable", "shuffle"),
    "difficulty": ("any", *GRADES),
    "light": (False, True),
    "tap": ("send", "select"),
}


@dataclass(frozen=True)
class Settings:
    draw: int = 1
    deals: str = "winnable"
    difficulty: str = "any"
    light: bool = False
    tap: str = "send"
