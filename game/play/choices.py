"""Changing a setting, and what that does to the game on the table."""

from dataclasses import replace

from engine import Kind
from game.play import moves, taps
from game.state import News, Phase, State, Step
from game.state.events import DealWanted
from game.state.milestones import Milestone, ahead, reached_by
from game.state.notices import Unreadable
from game.state.settings import CHOICES

_ABOUT_THE_DEAL = ("draw", "scoring", "deals", "vegas_deals", "difficulty")
_DEALT_HERE = (Kind.WINNABLE, Kind.SHUFFLE)


def choose(state: State, name: str, written: str) -> Step:
    """An untouched deal that the settings gave is dealt anew to suit them; any other stays."""
    if any((each.setting, each.choice) == (name, written) for each in ahead(state.log.points)):
        return Step(state)
    name = "vegas_deals" if name == "deals" and state.settings.rules.pays_by_the_card else name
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


def switch(state: State, name: str) -> Step:
    """Turns a setting on if it is off, and off if it is on."""
    return choose(state, name, str(not getattr(state.settings, name)))


def just_earned(state: State) -> Milestone | None:
    """The look that the win on the table has brought."""
    row = state.log.find(state.own.game.id) if state.is_won else None
    return reached_by(row.points, state.log.points) if row else None


def use_what_was_earned(state: State) -> Step:
    earned = just_earned(state)
    assert earned
    return choose(state, earned.setting, earned.choice)


def choose_language(state: State, tag: str) -> Step:
    match state.notice:
        case Unreadable("language") | News.NO_LANGUAGE:
            state = replace(state, notice=None)
    return Step(replace(state, language=tag))
