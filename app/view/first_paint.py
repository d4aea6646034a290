"""What the next visit paints before Python starts. first-paint.js reads it."""

import json
from dataclasses import replace

from app.state import State
from app.view import panels
from app.view.layout import lay_out

_FIELDS = ("score", "moves", "time", "points", "deal", "deal-label")


def picture_of(state: State) -> str:
    """Of the game that will resume, which in a review or a finish is not the one on show."""
    state = replace(state, review=None, unshown=0)
    game, fields = state.game, panels.fields(state)
    places = lay_out(game.position)
    return json.dumps(
        {
            "cards": [places[card] for card in game.deal.start.dealing_order()],
            "fields": {name: fields[name] for name in _FIELDS},
            "disabled": [name for name, usable in panels.enabled(state).items() if not usable],
            "paused": state.paused,
            "look": state.settings.look,
            "stock": len(game.position.stock),
        }
    )
