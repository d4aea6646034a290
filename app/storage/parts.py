"""The one table of what is saved. Loading, saving, other tabs, export and import all go by it."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import NamedTuple

from app.history.rows import Row, checked_row
from app.state import State
from app.state.notices import Tip
from app.state.settings import CHOICES, Settings
from app.storage.forms import Data, choice, field
from app.storage.history import log_from_data, log_to_data
from app.storage.old_games import old_game
from engine.deals import Result


class Part(NamedTuple):
    key: str
    source: Callable[[State], object]  # What it is made from, to tell cheaply if it has changed.
    write: Callable[[State], Data]
    read: Callable[[State, Data], State]
    in_every_export: bool = False  # Leave it so for a new part, which older exports lack.


def _with_game(state: State, data: Data) -> State:
    # An old game can stand beside a log, if an earlier release has been run since.
    game = old_game(data).game if "entries" in data else checked_row(data.get("row")).game()
    if "beat" in data:
        game = replace(
            game, deal=replace(game.deal, to_beat=Result.parse(field(data, "beat", str)))
        )
    return state.with_saved_game(game, paused=data.get("paused") is True)


def _game_to_data(state: State) -> Data:
    game, paused = state.own
    to_beat = {"beat": str(game.deal.to_beat)} if game.deal.to_beat else {}
    return {"row": str(Row.of(game)), "paused": paused, **to_beat}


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
    write=_game_to_data,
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
PARTS = (SETTINGS, HISTORY, GAME, TIPS)
KEYS = tuple(part.key for part in PARTS)
