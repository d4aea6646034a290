"""Changing a setting, and what that does to the game on the table."""

from dataclasses import replace

from engine import Kind, Rules, Scoring
from engine.position import read_draw
from game.play import moves, taps
from game.state import News, Phase, Settings, State, Step
from game.state.events import DealWanted
from game.state.milestones import Milestone, ahead, reached_by
from game.state.notices import Unreadable
from game.state.settings import CHOICES, RULES

_ABOUT_THE_DEAL = (*RULES, "rules", "deals", "vegas_deals", "difficulty")
_DEALT_HERE = (Kind.WINNABLE, Kind.SHUFFLE)


def choose(state: State, name: str, written: str) -> Step:
    """An untouched deal that the settings gave is dealt anew to suit them; any other stays."""
    if any((each.setting, each.choice) == (name, written) for each in ahead(state.log.points)):
        return Step(state)
    step = taps.select(replace(state, settings=_with(state.settings, name, written)), None)
    game = state.own.game
    if name in _ABOUT_THE_DEAL and game.deal.kind in _DEALT_HERE and not game.touched:
        return Step(step.state, DealWanted())
    if name == "coach":  # What the coach has said or was about to may rest on a peek.
        return Step(step.state.cleared(), *step.events)
    sends_now = (name, written) == ("auto_home", "True") and not game.can_redo  # A move ends Redo.
    if sends_now and not state.activity and state.phase in (Phase.PLAYING, Phase.PAUSED):
        return step.then(moves.send_safe_cards_home)
    return step


def _with(settings: Settings, name: str, written: str) -> Settings:
    """`rules` is no setting. It chooses standard or Vegas, and so ends any house rules."""
    if name == "rules":
        return settings.with_rules(Rules.of(settings.draw, Scoring(written)))
    if name == "draw":
        return settings.with_rules(settings.rules.in_draw(read_draw(written)))
    name = "vegas_deals" if name == "deals" and settings.rules.pays_by_the_card else name
    value = next(choice for choice in CHOICES[name] if str(choice) == written)
    return replace(settings, **{name: value})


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
