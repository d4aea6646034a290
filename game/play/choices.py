"""Changing a setting, and what that does to the game on the table."""

from dataclasses import replace

from engine import Kind
from game.play import moves, taps
from game.state import News, Phase, State, Step
from game.state.events import DealWanted
from game.state.notices import Unreadable
from game.state.settings import CHOICES

_ABOUT_THE_DEAL = ("draw", "scoring", "deals", "difficulty")
_DEALT_HERE = (Kind.WINNABLE, Kind.SHUFFLE)


def choose(state: State, name: str, written: str) -> Step:
    """An untouched deal that the settings gave is dealt anew to suit them; any other stays."""
    value = next(choice for choice in CHOICES[name] if str(choice) == written)
    step = taps.select(replace(state, settings=replace(state.settings, **{name: value})), None)
    game = state.own.game
    if name in _ABOUT_THE_DEAL and game.deal.kind in _DEALT_HERE and not game.touched:
        return Step(step.state, DealWanted())
    if name == "coach":  # What the coach has said or was about to may rest on a peek.
        return Step(step.state.cleared(), *step.events)
    sends_now = name == "auto_home" and value and not game.can_redo  # A move would end Redo.
    if sends_now and not state.activity and state.phase in (Phase.PLAYING, Phase.PAUSED):
        return step.then(moves.send_safe_cards_home)
    return step


def choose_language(state: State, tag: str) -> Step:
    match state.notice:
        case Unreadable("language") | News.NO_LANGUAGE:
            state = replace(state, notice=None)
    return Step(replace(state, language=tag))
