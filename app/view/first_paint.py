"""What the next visit paints before Python starts. first-paint.js reads it."""

import json
from dataclasses import replace

from app.view import panels
from app.view.layout import lay_out, longest_column
from game.commands import Command
from game.state import State
from game.state.findings import Findings, Label


def picture_of(state: State, language: str) -> str:
    """A picture of the game that will resume, which may not be the one on show."""
    game, paused = state.own
    findings = Findings(label=Label(grade=game.deal.grade)) if state.activity else state.findings
    state = replace(state.cleared(), activity=None, findings=findings)
    places = lay_out(game)
    return json.dumps(
        {
            "cards": [places[card] for card in game.deal.start.dealing_order()],
            "fields": panels.status(state),
            "disabled": [command.slug for command in Command if not command.allowed(state)],
            "paused": paused,
            "numbered": game.deal.is_numbered,
            "longest": longest_column(game),
            "look": panels.root_classes(state.settings),
            "language": language,
            "stock": len(game.position.stock),
        }
    )
