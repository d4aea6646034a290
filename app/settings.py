"""The player's choices. Each has a control of the same name in the settings dialog."""

from dataclasses import dataclass

CHOICES: dict[str, tuple[object, ...]] = {
    "draw": (1, 3),
    "deals": ("winnable", "shuffle"),
    "tap": ("send", "select"),
}


@dataclass(frozen=True)
class Settings:
    draw: int = 1
    deals: str = "winnable"
    tap: str = "send"
