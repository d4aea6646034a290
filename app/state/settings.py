"""The player's choices. Each has a control of the same name in the settings dialog."""

from dataclasses import dataclass, fields

from solver.grading import GRADES


@dataclass(frozen=True)
class Settings:
    draw: int = 1
    deals: str = "winnable"
    difficulty: str = "any"
    tap: str = "send"
    light: bool = False
    auto_home: bool = False
    shortcuts: bool = True
    felt: str = "green"
    back: str = "red"
    large_print: bool = False
    four_colours: bool = False
    mirrored: bool = False
    hide_score: bool = False
    speed: str = "normal"
    sound: bool = False
    vibration: bool = False

    @property
    def look(self) -> str:
        """The classes of the page's root, which the style sheets act on."""
        switches = ("large_print", "four_colours", "mirrored", "hide_score")
        on = [name.replace("_", "-") for name in switches if getattr(self, name)]
        return " ".join([f"felt-{self.felt}", f"back-{self.back}", f"speed-{self.speed}", *on])


PACE = {"slow": 1.7, "normal": 1.0, "fast": 0.55, "none": 0.0}  # How long motion takes.
CHOICES: dict[str, tuple[object, ...]] = {
    "draw": (1, 3),
    "deals": ("winnable", "shuffle"),
    "difficulty": ("any", *GRADES),
    "tap": ("send", "select"),
    "felt": ("green", "blue", "wine", "slate"),
    "back": ("red", "blue", "plum", "black"),
    "speed": tuple(PACE),
    **{field.name: (False, True) for field in fields(Settings) if field.type is bool},
}
