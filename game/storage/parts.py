"""The one table of what is saved. Loading, saving, other tabs, export and import all go by it."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any, NamedTuple

from engine import Rules
from engine.deals import Result
from engine.rules import OFFERED_RULES
from game.history.rows import Row, checked_row
from game.state import Challenge, Own, Settings, State
from game.state.notices import Tip
from game.state.settings import CHOICES
from game.storage.forms import Data, choice, field
from game.storage.helper import copied_from_data, copied_to_data
from game.storage.history import index_from_data, index_to_data
from game.storage.upgrades.version3 import with_rules_in_full


class Part(NamedTuple):
    key: str
    name: str  # Of its field in `State`.
    write: Callable[[Any], Data]
    read: Callable[[Data], Any]

    def of(self, state: State) -> Any:
        return getattr(state, self.name)


def _own_from_data(data: Data) -> Own:
    game = checked_row(data.get("row")).game()
    return Own(game, paused=data.get("paused") is True and not game.won)


def _challenge_to_data(challenge: Challenge | None) -> Data:
    return {name: str(value) for name, value in challenge._asdict().items()} if challenge else {}


def _challenge_from_data(data: Data) -> Challenge | None:
    if "deal" not in data:
        return None
    rules = Rules.parse(choice(with_rules_in_full(data), "rules", tuple(map(str, OFFERED_RULES))))
    return Challenge(field(data, "deal", str), rules, Result.parse(field(data, "result", str)))


def _settings_from_data(data: Data) -> Settings:
    """A setting that is absent has its default, so new ones need no upgrade."""
    read = Settings(**{name: choice(data, name, CHOICES[name]) for name in CHOICES if name in data})
    return read if "passes" in data else read.with_rules(Rules.of(read.draw, read.scoring))


SETTINGS = Part("settings", "settings", asdict, _settings_from_data)
HISTORY = Part("history", "log", index_to_data, index_from_data)
GAME = Part(
    "game", "own", lambda own: {"row": str(Row.of(own.game)), "paused": own.paused}, _own_from_data
)
TIPS = Part(
    "tips",
    "tips_given",
    write=lambda tips: {"given": sorted(tips)},
    read=lambda data: frozenset(tip for tip in Tip if tip in field(data, "given", list)),
)
CHALLENGE = Part("challenge", "challenge", _challenge_to_data, _challenge_from_data)
# Not among the settings, whose values are known: the languages are whatever a site was built with.
LANGUAGE = Part("language", "language", lambda tag: {"tag": tag}, lambda d: field(d, "tag", str))
HELPER = Part("helper", "copied", copied_to_data, copied_from_data)
# In the order written: a game leaves the table only once the log has it.
PARTS = (SETTINGS, HISTORY, GAME, TIPS, CHALLENGE, LANGUAGE, HELPER)
KEYS = tuple(part.key for part in PARTS)
