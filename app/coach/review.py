"""Stepping through a copy of a game."""

from dataclasses import replace

from app.coach.going_back import losing_move_after
from app.play import looking, moves
from app.state import State, Step
from app.state.modes import Paused, Reviewing
from engine.game import Game, Help
from engine.moves import Move


def can_open(state: State) -> bool:
    return bool(state.game.entries) and not isinstance(state.mode, Paused)


def open_review(state: State) -> Step:
    return review_game(state, state.game)


def review_game(state: State, game: Game) -> Step:
    if not game.entries:
        return Step(state)
    return Step(replace(looking.look_at(state, game, Help.REVIEW), mode=Reviewing(game.cursor)))


def seek(state: State, wanted: int) -> Step:
    shown = min(max(wanted, 0), len(state.game.entries))
    is_new = shown and shown != state.shown.cursor
    events = moves.events_of_move(state.game, shown - 1) if is_new else ()
    return Step(replace(state, mode=Reviewing(shown)), *events)


def step_back(state: State) -> Step:
    return seek(state, state.shown.cursor - 1)


def step_on(state: State) -> Step:
    return seek(state, state.shown.cursor + 1)


def seek_losing_move(state: State) -> Step:
    return seek(state, state.findings.bounds.last_won)


def can_play_from_here(state: State) -> bool:
    return isinstance(state.mode, Reviewing) and not state.shown.won


def play_from_here(state: State) -> Step:
    return Step(moves.with_game(state, state.game.go_to(state.shown.cursor)))


def mistake_on_show(state: State) -> tuple[Move, Move] | None:
    """Just before the losing move: that move, and one that wins."""
    if not isinstance(state.mode, Reviewing):
        return None
    losing, winning = losing_move_after(state, state.mode.moves), state.findings.last_winning_move
    return (losing, winning) if losing and winning else None
