"""The one table of what is saved. Loading, saving, other tabs, export and import all go by it."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import NamedTuple

from app.history.rows import Row, checked_row
from app.state import Challenge, State
from app.state.notices import Tip
from app.state.settings import CHOICES, Settings
from app.storage.forms import Data, choice, field
from app.storage.history import log_from_data, log_to_data
from app.storage.old_games import old_game
from engine.deals import Result
from engine.rules import RULES


class Part(NamedTuple):
    key: str
    source: Callable[[State], object]  # What it is made from, to tell cheaply if it has changed.
    write: Callable[[State], Data]
    read: Callable[[State, Data], State]
    in_every_export: bool = False  # Leave it so for a new part, which older exports lack.


def _with_game(state: State, data: Data) -> State:
    # An old game can stand beside a log, if an earlier release has been run since.
    game = old_game(data).game if "entries" in data else checked_row(data.get("row")).game()
    return state.with_saved_game(game, paused=data.get("paused") is True)


def _challenge_to_data(state: State) -> Data:
    challenge = state.challenge
    return {name: str(value) for name, value in challenge._asdict().items()} if challenge else {}


def _with_challenge(state: State, data: Data) -> State:
    if "deal" not in data:
        return replace(state, challenge=None)
    rules, result = choice(data, "rules", tuple(RULES)), Result.parse(field(data, "result", str))
    return replace(state, challenge=Challenge(field(data, "deal", str), RULES[rules], result))


def _with_settings(state: State, data: Data) -> State:
    """A setting that is absent has its default, so new ones need no migration."""
    chosen = {name: choice(data, name, CHOICES[name]) for name in CHOICES if name in data}
    return replace(state, settings=Settings(**chosen))


SETTINGS = Part(
    "settings",
    source=lambda state: state.settings,
    write=lambda state: asdict(state.settings),
    read=_with_settings,
    in_every_export=True,
)
HISTORY = Part(
    "history",
    source=lambda state: state.log,
    write=lambda state: log_to_data(state.log),
    read=lambda state, data: replace(state, log=log_from_data(data)),
    in_every_export=True,
)
GAME = Part(
    "game",
    source=lambda state: state.own,
    write=lambda state: {"row": str(Row.of(state.own.game)), "paused": state.own.paused},
    read=_with_game,
    in_every_export=True,
)
TIPS = Part(
    "tips",
    source=lambda state: state.tips_given,
    write=lambda state: {"given": sorted(state.tips_given)},
    read=lambda state, data: replace(
        state, tips_given=frozenset(tip for tip in Tip if tip in field(data, "given", list))
    ),
)
CHALLENGE = Part("challenge", lambda state: state.challenge, _challenge_to_data, _with_challenge)
# Not among the settings, whose values are known: the languages are whatever a site was built with.
LANGUAGE = Part(
    "language",
    source=lambda state: state.language,
    write=lambda state: {"tag": state.language},
    read=lambda state, data: replace(state, language=field(data, "tag", str)),
)
PARTS = (SETTINGS, HISTORY, GAME, TIPS, CHALLENGE, LANGUAGE)
KEYS = tuple(part.key for part in PARTS)
