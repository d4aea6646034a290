"""What a table of commands is made of. game/commands.py has the main one."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from game.state import State, Step


@dataclass(frozen=True, eq=False)
class Action:
    does: Callable[..., Step]  # It is given the state, and then the command's own arguments.
    when: Callable[[State], bool] = lambda _: True
    keys: tuple[str, ...] = ()  # As `game.play.keys.chord` names them.


class Commands(Enum):
    """Each member of a subclass is an `Action`, under a name that no other subclass has."""

    @property
    def slug(self) -> str:
        """Its name in the markup."""
        return self.name.lower().replace("_", "-")

    def allowed(self, state: State) -> bool:
        return bool(self.value.when(state))

    def run(self, state: State, *arguments: object) -> Step:
        """Every command is safe at any time: one that is not allowed does nothing."""
        action: Action = self.value
        return action.does(state, *arguments) if action.when(state) else Step(state)
