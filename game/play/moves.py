"""Making moves and taking them back."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from engine import Actor, Card, Game, IllegalMoveError, Line, Move, Position
from engine.finish import finishing_line
from engine.game import Entry
from engine.moves import DRAW, FOUNDATIONS
from engine.safe_moves import with_safe_cards_home
from game.state import News, State, Step
from game.state.events import (
    AutoCompleted,
    Event,
    Happened,
    Moved,
    QuietTap,
    Refused,
    TookBack,
    Turned,
)
from solver.coach.advice import Hint


def play(state: State, move: Move) -> Step:
    position = state.game.position
    if not position.allows(move):
        return refuse(state, move.card) if move.card else Step(state)
    if state.activity and (instead := state.activity.instead_of(state, move)):
        return instead
    state = state.activity.before_move(state) if state.activity else state
    plan = state.cues.plan if state.cues.plan and state.cues.plan.move == move else None
    is_hinted = plan or state.hinted.get(position) == move
    game = state.game.play([move], Actor.HINT if is_hinted else Actor.PLAYER)
    sends_home = state.settings.auto_home and not state.activity
    step = advance(state, with_safe_cards_home(game) if sends_home else game)
    if not move.card and state.notice in (News.STILL_A_WIN, News.STILL_A_CARD):
        step = Step(replace(step.state, notice=state.notice), *step.events)  # Or none would see it.
    if plan:
        made = step.state.game.entries[state.game.cursor : step.state.game.cursor]
        step = Step(step.state.with_cues(plan=_rest_of(plan, made)), *step.events)
    # The finish would take a card straight back to the foundation that the player took it from.
    taken_down = move.card and position.source_of(move.card) in FOUNDATIONS
    if step.state.game.position.stock or taken_down or not can_finish(step.state):
        return step
    return step.then(finish)


def tap_stock(state: State, times: int) -> Step:
    """Taps the stock so many times. Only the last tap is spoken, and any that costs points."""
    steps = [Step(state)]
    for _ in range(times):
        steps.append(play(steps[-1].state, DRAW))
    taps = [event for step in steps[:-1] for event in step.events if isinstance(event, Moved)]
    earlier = [tap if tap.points else QuietTap(tap.before, tap.after) for tap in taps]
    return Step(steps[-1].state, *earlier, *steps[-1].events)


def _rest_of(plan: Hint, made: tuple[Entry, ...]) -> Hint | None:
    """The rest of a plan. None at its end, or if safe cards that went home got in its way."""
    sent_home = [entry.move for entry in made[1:]]
    rest = tuple(move for move in plan.line[1:] if move not in sent_home)
    with suppress(IllegalMoveError):
        made[-1].position.after(rest)
        return plan._replace(line=rest, passes_up=None) if any(m.card for m in rest) else None
    return None


def refuse(state: State, card: Card) -> Step:
    return Step(state.with_cues(selected=None), Refused(card))


def send_safe_cards_home(state: State) -> Step:
    game = with_safe_cards_home(state.game)
    return Step(state) if game is state.game else advance(state, game)


def undo(state: State) -> Step:
    state = state.cleared()  # A finish that is still on show is taken back whole.
    game = state.game.undo()
    return Step(state.with_game(game), TookBack(game.entries[game.cursor]))


def redo(state: State) -> Step:
    return advance(state, state.game.redo())


def advance(state: State, game: Game) -> Step:
    """Takes the table on to the same game, some moves later."""
    events = [
        event
        for index in range(state.game.cursor, game.cursor)
        if game.entries[index].by is not Actor.FINISH
        for event in events_of_move(game, index)
    ]
    state = state.cleared().with_game(game)
    return Step(state, *events, Happened.WON) if state.is_won else Step(state, *events)


def events_of_move(game: Game, index: int) -> Iterator[Event]:
    before, (move, _, points, _, after) = game.position_at(index), game.entries[index]
    yield Moved(before, move, after, points)
    if card := before.turned_by(move):
        yield Turned(card)


def can_finish(state: State) -> bool:
    """Where the order of the stock matters, Never peek waits until all of it has been seen."""
    position = state.game.position
    if not (state.is_in_play and finish_from(position)):
        return False
    order_matters = position.draw > 1 or position.passes
    return state.findings.peeks or not (order_matters and state.unseen_stock)


def finish(state: State) -> Step:
    """All of it is played and saved at once, and then shown a move at a time."""
    line = finish_from(state.game.position)
    state = state.cleared().with_game(state.game.play(line, Actor.FINISH))
    return Step(replace(state, finish_moves_left=len(line)))


def show_next_of_finish(state: State) -> Step:
    left, move = state.finish_moves_left - 1, state.game.entries[state.game.cursor].move
    step = Step(replace(state, finish_moves_left=left), AutoCompleted(move))
    return step if left else step.then(skip_finish)


def skip_finish(state: State) -> Step:
    return Step(replace(state, finish_moves_left=0), Happened.WON)


@lru_cache(maxsize=1)  # It is a search, and is asked about at every drawing.
def finish_from(position: Position) -> Line:
    return finishing_line(position) or ()
