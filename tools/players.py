"""Simulated people, for benchmarks and tests. None undoes a move or sees a face-down card."""

from collections.abc import Callable, Collection, Iterator
from random import Random

from engine import Card, Line, Move, Position
from engine.cards import KING
from engine.moves import DRAW, HOME, WASTE
from engine.safe_moves import is_safe
from engine.stock import taps_a_pass
from solver.fair.player import playing_out
from solver.solving import result_of

Player = Callable[[Position, Random], Line]  # It plays until it wins or gives up.

OVERLOOKS = 0.05


def hasty(position: Position, random: Random) -> Line:
    """Makes any move that it sees, and misses one in twenty."""

    def choose(position: Position, _: bool) -> Move | None:
        seen = [move for move in plain_moves(position) if random.random() > OVERLOOKS]
        return random.choice(seen) if seen else None

    return _one_move_at_a_time(position, choose)


def careful(position: Position, random: Random) -> Line:
    """Follows the usual tips, one move at a time."""

    def choose(position: Position, is_stuck: bool) -> Move | None:
        moves = [(_appeal(position, move), random.random(), move) for move in plain_moves(position)]
        appeal, _, move = max(moves, default=(-1, 0, None))
        return move if appeal > 0 or (is_stuck and appeal == 0) else None

    return _one_move_at_a_time(position, choose)


def greedy(position: Position, _: Random) -> Line:
    """Sends home whatever it can, and otherwise uncovers a card or taps."""

    def choose(position: Position, _: bool) -> Move | None:
        moves = [m for m in position.legal_moves() if m.to == HOME or position.turned_by(m)]
        return max(moves, key=lambda move: move.to == HOME, default=None)

    return _one_move_at_a_time(position, choose)


def fair(position: Position) -> Line:
    given = result_of(playing_out(position, quick=True))
    return tuple(move for advice in given for move in advice.moves)


def fair_wins(position: Position) -> bool:
    return position.after(fair(position)).won


def reshuffled(position: Position, random: Random, unseen: Collection[Card] = ()) -> Position:
    """The same table, with its face-down cards and the stock's `unseen` shuffled together."""
    cards = (*position.hidden, *sorted(unseen))
    return position.with_unseen(unseen, random.sample(cards, len(cards)))


def _one_move_at_a_time(
    position: Position, choose: Callable[[Position, bool], Move | None]
) -> Line:
    """It is stuck after a pass through the stock with no play, and gives up after two."""
    idle, line = 0, []
    while not position.won:
        a_pass = taps_a_pass(position)
        move = choose(position, idle >= a_pass)
        idle = 0 if move else idle + 1
        if idle > 2 * a_pass + 1:
            break
        if move or position.allows(DRAW):
            line.append(move or DRAW)
            position = position.play(line[-1])
    return tuple(line)


def plain_moves(position: Position) -> Iterator[Move]:
    for card in position.playable(WASTE):
        yield from position.moves_of(card)[:2]
    for down, up in position.columns:
        if up and position.allows(move := Move(up[-1], HOME)):
            yield move
        if up and (down or up[0].rank != KING):
            yield from [move for move in position.moves_of(up[0]) if move.to != HOME][:1]


def _appeal(position: Position, move: Move) -> float:
    """With 0 it is made only when stuck, and with less never."""
    assert move.card
    source = position.source_of(move.card)
    hidden = len(position.pile(source)) - len(position.playable(source)) if source != WASTE else 0
    if move.to == HOME and is_safe(position, move.card):
        return 20
    if position.turned_by(move):
        return 10 + hidden
    if move.to == HOME:
        return 0
    if source == WASTE:
        return 5 + _frees_a_card(position, move.card)
    kings = [up[0] for down, up in position.columns if down] + [*position.playable(WASTE)]
    return 6 if any(card.rank == KING for card in kings) else 0


def _frees_a_card(position: Position, card: Card) -> bool:
    return any(up[0].fits_on(card) for down, up in position.columns if down)
