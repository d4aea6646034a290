"""Making moves and taking them back."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from app.state import State, Step
from app.state.events import AutoCompleted, Event, Happened, Moved, Refused, TookBack, Turned
from app.state.modes import Finishing, Playing
from engine.cards import Card
from engine.finish import finishing_line
from engine.game import Actor, Game
from engine.moves import DRAW, FOUNDATIONS, Line, Move
from engine.position import Position
from engine.safe_moves import with_safe_cards_home


def play(state: State, move: Move) -> Step:
    position = state.game.position
    if not position.allows(move):
        return refuse(state, move.card) if move.card else Step(state)
    game = state.game.play([move])
    step = advance(state, with_safe_cards_home(game) if state.settings.auto_home else game)
    # The finish would take a card straight back to the foundation that the player took it from.
    taken_down = move.card and position.source_of(move.card) in FOUNDATIONS
    if step.state.game.position.stock or taken_down or not can_finish(step.state):
        return step
    return step.then(finish)


def draw(state: State) -> Step:
    return play(state, DRAW)


def refuse(state: State, card: Card) -> Step:
    if state.playing.selected:
        state = replace(state, mode=replace(state.playing, selected=None))
    return Step(state, Refused(card))


def send_safe_cards_home(state: State) -> Step:
    game = with_safe_cards_home(state.game)
    return Step(state) if game is state.game else advance(state, game)


def undo(state: State) -> Step:
    game = state.game.undo()
    return Step(with_game(state, game), TookBack(game.entries[game.cursor]))


def redo(state: State) -> Step:
    return advance(state, state.game.redo())


def advance(state: State, game: Game) -> Step:
    """To the same game, some moves later."""
    events = [
        event
        for index in range(state.game.cursor, game.cursor)
        if game.entries[index].by is not Actor.FINISH
        for event in events_of_move(game, index)
    ]
    return Step(with_game(state, game), *events, *[Happened.WON] * game.won)


def events_of_move(game: Game, index: int) -> Iterator[Event]:
    before, move, after = (
        game.position_at(index),
        game.entries[index].move,
        game.position_at(index + 1),
    )
    yield Moved(before, move, after)
    if move.card and after.face_down < before.face_down:
        yield Turned(after.playable(before.source_of(move.card))[0])


def with_game(state: State, game: Game) -> State:
    return replace(state, game=game).cleared()


def can_finish(state: State) -> bool:
    return isinstance(state.mode, Playing) and bool(_finishing_line(state.game.position))


def finish(state: State) -> Step:
    """All of it is played and saved at once, and then shown a move at a time."""
    line = _finishing_line(state.game.position)
    state = with_game(state, state.game.play(line, Actor.FINISH))
    return Step(replace(state, mode=Finishing(len(line))))


def show_next_of_finish(state: State) -> Step:
    assert isinstance(state.mode, Finishing)
    left = state.mode.moves_left - 1
    move = state.game.entries[state.shown.cursor].move
    step = Step(replace(state, mode=Finishing(left)), AutoCompleted(move))
    return step if left else step.then(skip_finish)


def skip_finish(state: State) -> Step:
    return Step(state.cleared(), Happened.WON)


@lru_cache(maxsize=1)  # It is a search, and is asked about at every drawing.
def _finishing_line(position: Position) -> Line:
    return finishing_line(position) or ()
