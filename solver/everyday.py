"""A simulated everyday player, by whose wins deals are graded.

It sees the columns and the top of the waste, takes one move at a time, and never undoes one. It
plays on plain lists, since a grade takes dozens of games.
"""

from random import Random

from engine import Card, Position
from engine.cards import KING

_OVERLOOKS = 0.04  # The chance of missing a move.
_WHIM = 3.0  # So much is added to a move's appeal, at most.
_SAFE_HOME, _TURNS, _MAKES_SPACE, _FROM_WASTE, _HOME = 20, 10, 6, 5, 0

_Pile = list[Card]
_Move = tuple[float, _Pile, int, _Pile | None]  # Its appeal, and so many cards from and to where.


def wins(position: Position, random: Random) -> bool:
    return _Game(position, random).is_won()


class _Game:
    def __init__(self, position: Position, random: Random) -> None:
        self._random, self._draw = random.random, position.draw
        self._columns = [(list(down), list(up)) for down, up in position.columns]
        self._stock, self._waste = list(position.stock[::-1]), list(position.waste)
        self._home = {suit: position.home_rank(suit) for suit in "CDHS"}
        # Some people send cards home as soon as they can, and others only when they are stuck.
        self._is_eager = self._random() < 0.5

    def is_won(self) -> bool:
        """It gives up after two passes with no play."""
        idle, stock, waste = 0, self._stock, self._waste
        while stock or waste or any(down for down, _ in self._columns):
            patience = (len(stock) + len(waste)) // self._draw + 2  # A pass, or one tap more.
            if move := self._choice(self._is_eager or idle >= patience):
                idle = 0
                self._play(*move[1:])
            elif (idle := idle + 1) > 2 * patience:
                return False
            elif stock:
                waste += stock[: -self._draw - 1 : -1]
                del stock[-self._draw :]
            else:
                stock += waste[::-1]
                waste.clear()
        return True

    def _choice(self, sends_any_home: bool) -> _Move | None:
        places = {(up[-1].rank - 1, not up[-1].red) if up else None: up for _, up in self._columns}
        moves: list[_Move] = []
        for down, pile in [*self._columns, (None, self._waste)]:
            if not pile:
                continue
            last, first = pile[-1], pile[-1 if down is None else 0]
            if last.rank == self._home[last.suit] + 1:
                if self._is_safe(last):
                    moves.append((_SAFE_HOME, pile, 1, None))
                elif down and len(pile) == 1:
                    moves.append((_TURNS + len(down), pile, 1, None))
                elif sends_any_home:
                    moves.append((_HOME, pile, 1, None))
            place = places.get(None if first.rank == KING else (first.rank, first.red))
            if place is None:
                continue
            if down is None:
                moves.append((_FROM_WASTE, pile, 1, place))
            elif down:
                moves.append((_TURNS + len(down), pile, len(pile), place))
            elif first.rank != KING and (sends_any_home or self._a_king_waits()):
                moves.append((_MAKES_SPACE, pile, len(pile), place))
        seen = [move for move in moves if self._random() > _OVERLOOKS]
        return max(seen, key=lambda move: move[0] + _WHIM * self._random(), default=None)

    def _play(self, pile: _Pile, count: int, place: _Pile | None) -> None:
        if place is None:
            self._home[pile[-1].suit] += 1
        else:
            place += pile[-count:]
        del pile[-count:]
        for down, up in self._columns:
            if down and not up:
                up.append(down.pop())

    def _is_safe(self, card: Card) -> bool:
        others = "CS" if card.red else "DH"
        return card.rank <= 2 or all(self._home[suit] >= card.rank - 1 for suit in others)

    def _a_king_waits(self) -> bool:
        heads = [up[0] for down, up in self._columns if down] + self._waste[-1:]
        return any(card.rank == KING for card in heads)
