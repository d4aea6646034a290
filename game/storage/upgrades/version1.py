"""Version 2 added fields to a game and to the records."""

from game.storage.damage import Damage
from game.storage.forms import Data

# Version 1 did not note help, so none of its games can be said to have had none.
_GAME: Data = {"grade": "", "day": "", "helped": True}
_MODE: Data = {
    "fewest_moves": None,
    "unaided_wins": 0,
    "best_streak": 0,
    "recent": [],
    "streak_before_recent": 0,
    "days_won": [],
}


def upgraded(save: Data, _: Damage) -> Data:
    """A part that is of version 2 already stays as it is. The next step finds any damage."""
    steps = {"game": _game, "previous": _game, "records": _records}
    return save | {k: step(save[k]) for k, step in steps.items() if isinstance(save.get(k), dict)}


def _game(game: Data) -> Data:
    is_counted = game.get("started") is True and game.get("practice") is False
    return _GAME | {"serial": int(is_counted)} | game


def _records(records: Data) -> Data:
    modes = {key: _mode(mode) for key, mode in records.items() if isinstance(mode, dict)}
    return records | modes


def _mode(mode: Data) -> Data:
    """A win was counted without its game, if the records were lost in between."""
    played, wins = mode.get("played"), mode.get("wins")
    is_short = isinstance(played, int) and isinstance(wins, int) and 0 <= played < wins
    return _MODE | mode | ({"played": wins} if is_short else {})
