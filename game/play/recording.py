"""Brings the log up to date after each command. A game is written at its first move and its win.

In between, and until it is left, the game on the table is newer than its row.
"""

from dataclasses import replace

from engine import Game, Help
from game.history.families import counted_once
from game.history.log import Log
from game.history.rows import Row
from game.state import News, State, Step
from game.state.events import Moved


def record(step: Step, before: Game) -> Step:
    """The step with its log up to date. `before` is the player's game before the step."""
    state, game, moved = step.state, step.state.own.game, False
    is_laid_out = state.shows_strip and not game.deal.rules.is_open
    for help, is_on in ((Help.LIGHT, state.settings.light), (Help.STRIP, is_laid_out)):
        if is_on and game.started and not game.won:
            state = state.with_own_game(state.own.game.helped_by(help))
    if game.started and not state.activity:
        is_just_won = game.won and not before.won and game.id == before.id
        moved = is_just_won or any(isinstance(event, Moved) for event in step.events)
        if moved and (row := state.log.find(game.id)):
            state = _after_its_win(state, row) if row.won else _counted_again(state, row)
        state = _logged(state, moved=moved)
    if game.lost_at != before.lost_at and game.lost and state.log.find(game.id):
        state = replace(state, log=state.history)  # So that its lessons can be found now.
    row = state.log.find(game.id)  # It has no sittings if an earlier release wrote it.
    if row and (moved or not row.sittings):
        log = state.log.with_game_resumed(state.own.game)
        state = state if log is state.log else replace(state, log=log)
    return Step(state, *step.events)


def _after_its_win(state: State, row: Row) -> State:
    """The win stays as it was recorded, and another way of playing it is a game of its own."""
    game = state.own.game
    if Row.of(game).move_text != row.move_text:
        state = state.with_own_game(replace(game, id=0, practice=True))
        return replace(state, notice=News.ALREADY_WON)
    return state.with_own_game(row.game().go_to(game.cursor)) if game.won else state


def _counted_again(state: State, row: Row) -> State:
    """Makes a row the one of its family that counts, unless another has been won."""
    if not row.spare:
        return state
    if any(other.won and not other.practice for other in state.log.family(row)):
        state = state.with_own_game(replace(state.own.game, practice=True))
        log = state.history.with_family(row, counted_once)
        return replace(state, log=log, notice=News.ALREADY_WON)
    return replace(state, log=state.log.with_turn_of(row))


def _logged(state: State, *, moved: bool) -> State:
    game, log = state.own.game, state.log
    if not (row := log.find(game.id)):
        game = replace(game, id=game.id or log.free_id(state.date_ms))
    elif row.won or not (game.won or (moved and _is_shelved(row))):
        return state
    if game.won and not is_first_attempt(log, game):
        game = game.helped_by(Help.RETRY)
    return replace(state.with_own_game(game), log=log.with_game(game, just_played=True))


def _is_shelved(row: Row) -> bool:
    """Whether a reset, or a deletion elsewhere, has put it aside. A move brings it back."""
    return row.deleted or (row.uncounted and not row.practice)


def is_first_attempt(log: Log, game: Game) -> bool:
    """Whether no attempt at its deal came before, and no later one turned a card or had help."""
    attempts = log.attempts_at(game.deal.name)
    if attempts and attempts[0].id != game.id:
        return False
    return all(
        row.play
        and not (row.help or row.rules.is_open or row.position().has_turned_since(game.deal.start))
        for row in attempts[1:]
    )
