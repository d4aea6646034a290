"""A save from elsewhere, and how it joins the player's own.

It may be an export, or what an earlier release stored, or parts that were set aside. Each comes as
one JSON object, with a `version` and any of the parts.
"""

from contextlib import suppress
from dataclasses import replace

from engine import ReadError
from game.history.families import with_moves_to_redo
from game.history.log import Log
from game.history.merge import merged
from game.history.pages import paged
from game.history.rows import Row
from game.history.tries import lines_of
from game.state import Own, Save, State
from game.storage.damage import Damage
from game.storage.forms import Data, field
from game.storage.history import sound_rows, sound_tries
from game.storage.parts import GAME, HISTORY, PARTS
from game.storage.upgrades import upgraded


def read_save(data: Data, damage: Damage, beside: Log | None = None) -> Save:
    """Reads as much of a save as is sound. `beside` is a log that may hold its game's row."""
    data, values, rows, tries = upgraded(data, damage), {}, [], []
    for part in (part for part in PARTS if part.key in data):
        with damage.noted(part.key):
            stored = field(data, part.key, dict)
            if part is HISTORY:
                rows = sound_rows(field(stored, "games", list), damage)
                tries = sound_tries(stored)
            values[part.name] = part.read(stored)
    log = replace(values.pop(HISTORY.name, Log()), pages=paged(rows)).with_tries(tries)
    own = values.pop(GAME.name, None)
    if own and beside and (row := beside.find(own.game.id)) and row.name == own.game.deal.name:
        log = log.with_rows(new=[row])
    return Save(log.with_game(own.game) if own else log, own, values)


def absorbed(state: State, save: Save) -> State:
    """Takes in all of a save that was found in this storage. A game that is under way stays put."""
    state = with_choices_of(with_merged_log(state, log_with(state, save)), save)
    return with_table_of(state, save._replace(own=None) if state.own.game.touched else save)


def with_choices_of(state: State, save: Save) -> State:
    """Takes a save's settings and other small parts. What the player has typed here stays."""
    others = {name: value for name, value in save.others.items() if value is not None}
    typed = state.copied and state.copied.has_entries and state.copied
    return replace(replace(state, **others), copied=typed or others.get("copied", state.copied))


def log_with(state: State, save: Save) -> Log:
    """The player's log, with the games and tries of a save merged into it."""
    ours, theirs = state.history, save.log
    if save.own and not ours.attempts_at(save.own.game.deal.name):
        theirs = theirs.with_game_resumed(save.own.game)  # Earlier releases did not mark it.
    rows = [*theirs.rows(), *with_moves_to_redo([*ours.rows(), *theirs.rows()])]
    return merged(ours, rows, theirs.carried).with_tries(lines_of(theirs.sheets))


def with_merged_log(state: State, log: Log) -> State:
    """The game on the table becomes the row that now stands for it, which may be further on."""
    row = state.history.find(state.own.game.id)
    return _following(replace(state, log=log), state.own, row) if row else replace(state, log=log)


def with_table_of(state: State, save: Save) -> State:
    """Takes the game on the table and the previous game from a save that has been merged."""
    if not state.log.previous:
        back = {name: getattr(save.log, name) for name in ("previous_id_or_row", "recent")}
        state = replace(state, log=replace(state.log, **back))
    if not save.own:
        return state
    return _following(state, save.own, save.log.find(save.own.game.id))


def _following(state: State, own: Own, row: Row | None) -> State:
    game = own.game
    if row:
        now = state.log.covering(row)
        if now.id != game.id or not (now.won or now.help == game.help):
            game = replace(game, id=now.id, help=now.help)
        if now.play and now.play != row.play:
            with suppress(ReadError):  # Moves that cannot be replayed take no game's place.
                game = now.game()
    if game is state.own.game:
        return state
    return replace(state, own=Own(game, own.paused and not game.won), finish_moves_left=0)
