"""Which tip is due. Each waits for the moment when it is of use, and is given only once."""

from dataclasses import replace
from itertools import islice

from engine import Game
from game.play.dialogs import open_dialog
from game.state import Dialog, Host, News, State, Step
from game.state.events import Hinted, Moved
from game.state.notices import Tip

_DRAWS_WHEN_STUCK = 6
_A_FEW_GAMES = 3


def due(state: State) -> Tip | None:
    if not state.is_in_play or any(state.cues) or state.notice or state.game.lost:
        return None
    game, given = state.game, state.tips_given
    if Tip.COACH not in given and game.ends_with_taps(_DRAWS_WHEN_STUCK):
        return Tip.COACH
    return Tip.COMFORT if Tip.COMFORT not in given and not game.touched else None


def first_notice(state: State) -> News | None:
    """An app that has just been installed may lack the games that were played in the browser."""
    is_empty_app = state.host is Host.INSTALLED_APP and not state.log.has_games
    return News.BRING_GAMES if is_empty_app and not state.activity else None


def dismiss(state: State) -> Step:
    return Step(_given(state, tip) if (tip := due(state)) else state)


def watch(step: Step) -> Step:
    """Opens the offer to install when it is due, and marks the tips that are no longer needed.

    The coach needs no introduction after a hint, or once the player has played on.
    To play without taking up large print or the one-handed layout is an answer too.
    """
    state, game = step.state, step.state.game
    if state.activity:
        return step
    if _should_install(state):
        return Step(_given(state, Tip.INSTALL), *step.events).then(open_dialog, Dialog.KEEP_GAMES)
    if game.touched and Tip.COMFORT not in state.tips_given:
        step = Step(state := _given(state, Tip.COMFORT), *step.events)
    for event in step.events if Tip.COACH not in state.tips_given else ():
        plays_on = isinstance(event, Moved) and event.move.card
        if isinstance(event, Hinted) or (plays_on and _was_stuck(game)):
            return Step(_given(state, Tip.COACH), *step.events)
    return step


def _should_install(state: State) -> bool:
    """Whether a player whose browser erases games has played a few, and is between two."""
    if state.host is not Host.SAFARI_TAB or Tip.INSTALL in state.tips_given or state.dialogs:
        return False
    played = (row for row in state.log.newest_first() if row.id and not row.is_slip)
    has_a_few = bool(state.log.carried) or len(list(islice(played, _A_FEW_GAMES))) == _A_FEW_GAMES
    return has_a_few and not state.game.touched


def _given(state: State, tip: Tip) -> State:
    return replace(state, tips_given=state.tips_given | {tip})


def _was_stuck(game: Game) -> bool:
    """Whether the player was stuck when they last tapped the stock."""
    made = next((n for n in range(game.cursor, 0, -1) if not game.entries[n - 1].move.card), 0)
    return replace(game, cursor=made).ends_with_taps(_DRAWS_WHEN_STUCK)
