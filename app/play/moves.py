"""What the player can ask for. Each intent takes a state to the next, and is safe at any time."""

from collections.abc import Callable
from dataclasses import replace

from app.history.records import Records
from app.state import Notice, State
from app.view.words import names as text
from engine.cards import Card
from engine.game import Actor, Game
from engine.moves import FOUNDATIONS, Move
from engine.safe_moves import with_safe_cards_home

Intent = Callable[[State], State]


def tick(state: State, elapsed_ms: int) -> State:
    return replace(state, game=state.game.tick(elapsed_ms)) if state.clock_runs else state


def play(state: State, move: Move) -> State:
    position = state.game.position
    if state.phase != "playing":
        return show_rest_of_finish(state)
    if not position.allows(move):
        return refuse(state, move.card)
    game = state.game.play([move])
    state = with_game(state, with_safe_cards_home(game) if state.settings.auto_home else game)
    # The finish would take a card straight back to the foundation that the player took it from.
    taken_down = move.card and position.lift(move.card)[0] in FOUNDATIONS
    return state if state.game.position.stock or taken_down else auto_complete(state)


def refuse(state: State, card: Card | None) -> State:
    return replace(state, selected=None, refused=card)


def select(state: State, card: Card | None) -> State:
    return replace(state, selected=card) if state.phase == "playing" else state


def auto_complete(state: State) -> State:
    if state.phase != "playing" or not (line := state.finish):
        return state
    return replace(with_game(state, state.game.play(line, Actor.FINISH)), unshown=len(line))


def show_next_of_finish(state: State) -> State:
    return replace(state, unshown=max(state.unshown - 1, 0))


def show_rest_of_finish(state: State) -> State:
    return replace(state, unshown=0)


def undo(state: State) -> State:
    return state if state.paused else with_game(state, state.game.undo())


def redo(state: State) -> State:
    return state if state.paused else with_game(state, state.game.redo())


def pause(state: State) -> State:
    return replace(cleared(state), paused=True) if state.phase == "playing" else state


def resume(state: State) -> State:
    return replace(state, paused=False)


def begin(state: State, game: Game) -> State:
    """Put another game on the table and keep this one.

    An untouched deal never pushes out an unfinished game, or tapping New game twice would lose it.
    """
    kept = state.previous
    if state.game.entries or kept is None or not kept.entries or kept.won:
        kept = state.game
    return _switched(state, game, kept, state.records.leaving(state.game))


def _switched(state: State, game: Game, previous: Game | None, records: Records) -> State:
    notice = state.lasting_notice
    return State(game, previous, records, state.settings, notice=notice, saving=state.saving)


def open_game(state: State, game: Game) -> State:
    state = begin(state, game)
    if game.practice:
        return offer_way_back(notify(state, text.PRACTICE), text.PRACTICE)
    return offer_way_back(state, text.DEAL_OPENED)


def restart(state: State) -> State:
    return begin(state, Game.of(state.game.deal))


def back_to_previous(state: State) -> State:
    if state.previous is None:
        return state
    records = state.records.returning_to(state.previous).leaving(state.game)
    return _switched(state, state.previous, state.game, records)


def reset_statistics(state: State) -> State:
    """The two games that are kept were counted in the old figures, and not in the new."""
    previous = state.previous and replace(state.previous, serial=0)
    game = replace(state.game, serial=0)
    return replace(state, game=game, previous=previous, records=state.records.reset())


def offer_way_back(state: State, message: str) -> State:
    """Say that a game was begun, if that put an unfinished one aside."""
    kept = state.previous
    if kept and kept.entries and not kept.won:
        return notify(state, message, "previous", "review-previous")
    return state


def helped(state: State) -> State:
    return state if state.game.helped else replace(state, game=replace(state.game, helped=True))


def notify(state: State, message: str, *actions: str) -> State:
    return replace(state, notice=Notice(message, actions))


def dismiss(state: State) -> State:
    return replace(state, notice=None)


def taken_over(state: State, other: State) -> State:
    """After another tab, or an import, has replaced what is saved."""
    if other.game is state.game:
        return other
    notice = other.lasting_notice if other.notice is state.notice else other.notice
    return replace(cleared(other), notice=notice)


def report_saving(state: State, saving: bool) -> State:
    if saving == state.saving:
        return state
    warning = None if saving else Notice(text.NOT_SAVING, ("export",))
    return replace(state, saving=saving, notice=state.notice or warning)


def with_game(state: State, game: Game) -> State:
    records, game = state.records.updated(state.game, game)
    return replace(cleared(state), game=game, records=records)


def cleared(state: State) -> State:
    """Without anything that was about the position on the table."""
    return State(
        state.game,
        state.previous,
        state.records,
        state.settings,
        state.paused,
        notice=state.lasting_notice,
        saving=state.saving,
        loss_told=state.loss_told,
    )
