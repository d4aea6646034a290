"""The one table of what is saved. Loading, saving, other tabs, export and import all go by it."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import NamedTuple

from app.state import State
from app.state.modes import Paused, Playing, Won
from app.state.settings import CHOICES, Settings
from app.storage.forms import Data, choice
from app.storage.games import game_from_data, game_to_data
from app.storage.records import records_from_data, records_to_data


class Part(NamedTuple):
    key: str
    source: Callable[[State], object]  # What it is made from, to tell cheaply if it has changed.
    write: Callable[[State], Data | None]  # None if there is nothing to store.
    read: Callable[[State, Data], State]
    in_every_export: bool = False  # Leave it so for a new part, which older exports lack.


def _is_paused(state: State) -> bool:
    return isinstance(state.mode, Paused)


def _with_game(state: State, data: Data) -> State:
    game = game_from_data(data)
    mode = Won() if game.won else Paused() if data.get("paused") is True else Playing()
    return replace(state, game=game, mode=mode)


def _with_settings(state: State, data: Data) -> State:
    """A setting that is absent has its default, so new ones need no migration."""
    chosen = {name: choice(data, name, CHOICES[name]) for name in CHOICES if name in data}
    return replace(state, settings=Settings(**chosen))


PARTS = (
    Part(
        "settings",
        source=lambda state: state.settings,
        write=lambda state: asdict(state.settings),
        read=_with_settings,
        in_every_export=True,
    ),
    Part(
        "previous",
        source=lambda state: state.previous,
        write=lambda state: game_to_data(state.previous) if state.previous else None,
        read=lambda state, data: replace(state, previous=game_from_data(data)),
        in_every_export=True,
    ),
    Part(
        "game",
        source=lambda state: (state.game, _is_paused(state)),
        write=lambda state: {**game_to_data(state.game), "paused": _is_paused(state)},
        read=_with_game,
        in_every_export=True,
    ),
    Part(
        "records",
        source=lambda state: state.records,
        write=lambda state: records_to_data(state.records),
        read=lambda state, data: replace(state, records=records_from_data(data)),
        in_every_export=True,
    ),
)
KEYS = tuple(part.key for part in PARTS)
