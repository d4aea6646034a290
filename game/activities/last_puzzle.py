"""So that the puzzle on the table is still there after a reload."""

from contextlib import suppress
from dataclasses import replace

from engine import Help
from engine.moves import read_line, write_line
from game.activities import learning
from game.activities.attempt import Attempt, Series
from game.history.tries import TryResult
from game.state import State, Step
from game.state.events import PuzzlesWanted
from game.storage.forms import Data, decode, encode, field
from game.storage.journal import Storage

KEY = "puzzle"


def keep_puzzle(storage: Storage, before: State, state: State) -> None:
    if (data := _to_data(state)) == _to_data(before):
        return
    if data:
        storage.set(KEY, encode(data))
    else:
        storage.remove(KEY)


def recall_puzzle(state: State, text: str | None) -> Step:
    with suppress(ValueError, LookupError):  # It may have been damaged.
        data = decode(text or "")
        series = Series(field(data, "series", str))
        if series is not Series.OWN and not state.puzzles:
            return Step(state, PuzzlesWanted(lambda later: _unless_busy(later, state, text)))
        step = learning.pose(state, field(data, "name", str), series, field(data, "occasion", str))
        if Attempt.is_on(step.state):
            attempt = _as_it_was(Attempt.of(step.state), data)
            attempt.shown()  # This refuses an exercise that is none.
            return Step(replace(step.state, activity=attempt))
    return Step(state)


def _unless_busy(state: State, at_the_start: State, text: str | None) -> Step:
    """The player may have begun something else while the puzzles were fetched."""
    has_moved = state.game.entries != at_the_start.game.entries
    return (
        Step(state) if state.activity or state.dialogs or has_moved else recall_puzzle(state, text)
    )


def _to_data(state: State) -> Data:
    attempt = Attempt.of(state) if Attempt.is_on(state) else None
    if not (attempt and (posed := attempt.posed)):
        return {}
    game = attempt.game
    return {
        **{name: getattr(posed, name) for name in ("name", "series", "occasion", "logged")},
        "named": posed.names_its_idea,
        "hinted": Help.HINT in game.help,
        "moves": write_line(tuple(each.move for each in game.entries[attempt.start : game.cursor])),
    }


def _as_it_was(attempt: Attempt, data: Data) -> Attempt:
    assert attempt.posed
    game = attempt.game.play(read_line(field(data, "moves", str)))
    logged = TryResult(data["logged"]) if data["logged"] else None
    posed = attempt.posed._replace(logged=logged, names_its_idea=field(data, "named", bool))
    return replace(attempt, game=game.helped_by(Help.HINT) if data["hinted"] else game, posed=posed)
