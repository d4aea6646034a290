"""Whether the grades mean something: a second simulated player, built differently, plays them.

The grading player uses the solver's model and plans ahead with the stock. This one plays on the
engine, sees only the waste's top card, and makes any sensible move as soon as it sees one.
"""

from collections.abc import Iterator
from random import Random
from statistics import mean

from app.deals.dealer import shipped_bank
from app.deals.proofs import Proof
from engine import Position
from engine.moves import DRAW, HOME, WASTE, Line, Move
from engine.position import DRAW_MODES
from solver.grading import GRADES

_GAMES_A_DEAL = 20
_OVERLOOKS = 0.15  # The chance of missing a move, which varies the games.


def win_rates() -> Iterator[str]:
    random, bank = Random(0), list(map(Proof.parse, shipped_bank()))
    for draw in DRAW_MODES:
        wins: dict[str, list[bool]] = {grade: [] for grade in GRADES}
        for proof in (proof for proof in bank if proof.rules == str(draw)):
            deal = proof.replay().deal.start
            wins[proof.grade] += [casual_player_wins(deal, random) for _ in range(_GAMES_A_DEAL)]
        yield f"Draw {draw}: {', '.join(f'{g} {mean(wins[g]):.1%}' for g in GRADES)}"


def casual_player_wins(position: Position, random: Random) -> bool:
    return position.after(casual_game(position, random)).won


def casual_game(position: Position, random: Random) -> Line:
    idle, line = 0, []
    while not position.won:
        moves = [move for move in _sensible_moves(position) if random.random() > _OVERLOOKS]
        idle = 0 if moves else idle + 1
        if idle > 2 * len(position.stock + position.waste) // position.draw + 6:
            break
        if moves or position.allows(DRAW):
            line.append(random.choice(moves) if moves else DRAW)
            position = position.play(line[-1])
    return tuple(line)


def _sensible_moves(position: Position) -> Iterator[Move]:
    for card in position.playable(WASTE):
        yield from position.moves_of(card)[:1]
    for down, up in position.columns:
        if up and position.allows(move := Move(up[-1], HOME)):
            yield move
        elif up:
            yield from [m for m in position.moves_of(up[0]) if down or position.playable(m.to)][:1]
