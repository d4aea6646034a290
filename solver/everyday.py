"""Three simulated people, by whose wins deals are graded.

Each sees the columns and the top of the waste, takes one move at a time, and never undoes one.
They play on plain lists, since a grade takes dozens of games.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine import Card, Position
from engine.cards import KING, SUITS

_OVERLOOKS = 0.04  # The chance of missing a move.
_SAFE_HOME, _TURNS, _MAKES_SPACE, _FROM_WASTE, _HOME, _TRICK = 20, 10, 6, 5, 0, -4
_FORESIGHT = 3  # A planner sees so many plays ahead.

_Pile = list[Card]
_Move = tuple[float, _Pile, int, _Pile]  # Its appeal, and so many cards from where to where.


class Habits(NamedTuple):
    whim: float  # So much is added to a move's appeal, at most.
    eagerness: float  # The chance that, in a game, it sends every card home as soon as it can.
    plans: bool = False  # It keeps stock cards until they help, splits runs, and borrows back.


HASTY = Habits(whim=200, eagerness=1)
CAREFUL = Habits(whim=3, eagerness=0.5)
PLANNER = Habits(whim=6, eagerness=0, plans=True)


def wins(position: Position, habits: Habits, random: Random) -> bool:
    return _Game(position, habits, random).is_won()


class _Game:
    def __init__(self, position: Position, habits: Habits, random: Random) -> None:
        self._habits, self._random, self._draw = habits, random.random, position.draw
        self._columns = [(list(down), list(up)) for down, up in position.columns]
        self._stock, self._waste = list(position.stock[::-1]), list(position.waste)
        self._homes = {suit: list(position.pile(suit)) for suit in SUITS}
        self._is_eager = self._random() < habits.eagerness
        self._has_seen_the_stock = False

    def is_won(self) -> bool:
        """It is stuck after a pass with no play, and gives up after two."""
        idle, stock, waste = 0, self._stock, self._waste
        while (is_digging := any(down for down, _ in self._columns)) or stock or waste:
            patience = (len(stock) + len(waste)) // self._draw + 2  # A pass, or one tap more.
            if move := self._choice(is_stuck=idle >= patience or not is_digging):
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
                self._has_seen_the_stock = True
        return True

    def _choice(self, *, is_stuck: bool) -> _Move | None:
        places = {(up[-1].rank - 1, not up[-1].red) if up else None: up for _, up in self._columns}
        is_eager, is_thrifty = self._is_eager or is_stuck, self._habits.plans and not is_stuck
        moves: list[_Move] = []
        for down, pile in [*self._columns, (None, self._waste)]:
            if not pile:
                continue
            last, first = pile[-1], pile[-1 if down is None else 0]
            if last.rank == len(home := self._homes[last.suit]) + 1:
                if self._is_safe(last):
                    moves.append((_SAFE_HOME, pile, 1, home))
                elif down and len(pile) == 1:
                    moves.append((_TURNS + len(down), pile, 1, home))
                elif is_eager or (is_thrifty and self._leads_home(last)):
                    moves.append((_HOME, pile, 1, home))
            place = places.get(None if first.rank == KING else (first.rank, first.red))
            if place is None:
                continue
            if down is None:
                if not is_thrifty or self._leads_to_a_turn(first, _FORESIGHT):
                    moves.append((_FROM_WASTE, pile, 1, place))
            elif down:
                moves.append((_TURNS + len(down), pile, len(pile), place))
            elif first.rank != KING and (is_eager or self._a_king_waits()):
                moves.append((_MAKES_SPACE, pile, len(pile), place))
        if is_stuck and self._habits.plans:
            moves += self._tricks()
        seen, whim = [move for move in moves if self._random() > _OVERLOOKS], self._habits.whim
        return max(seen, key=lambda move: move[0] + whim * self._random(), default=None)

    def _tricks(self) -> Iterator[_Move]:
        """Part of a run steps aside to let a card go home, or a card comes back to hold a run."""
        runs = [up for _, up in self._columns if up]
        for run in runs:
            for index, card in enumerate(run[:-1], 1):
                if card.rank == len(self._homes[card.suit]) + 1:
                    places = [up for up in runs if run[index].fits_on(up[-1])]
                    yield from [(_TRICK, run, len(run) - index, up) for up in places]
        for home in filter(None, self._homes.values()):
            if any(head.fits_on(home[-1]) for head in self._heads()):
                yield from [(_TRICK, home, 1, up) for up in runs if home[-1].fits_on(up[-1])]

    def _play(self, pile: _Pile, count: int, place: _Pile) -> None:
        place += pile[-count:]
        del pile[-count:]
        for down, up in self._columns:
            if down and not up:
                up.append(down.pop())

    def _is_safe(self, card: Card) -> bool:
        others = "CS" if card.red else "DH"
        return card.rank <= 2 or all(len(self._homes[suit]) >= card.rank - 1 for suit in others)

    def _heads(self) -> list[Card]:
        """The cards that lie on face-down ones."""
        return [up[0] for down, up in self._columns if down]

    def _remembered(self) -> list[Card]:
        return self._waste + self._stock if self._has_seen_the_stock else self._waste

    def _a_king_waits(self) -> bool:
        return any(card.rank == KING for card in self._heads() + self._waste[-1:])

    def _leads_to_a_turn(self, card: Card, plays: int) -> bool:
        """Whether a head can follow the card, at once or after some that the stock has shown."""
        links = (each for each in self._remembered() if plays > 1 and each.fits_on(card))
        return any(head.fits_on(card) for head in self._heads()) or any(
            self._leads_to_a_turn(link, plays - 1) for link in links
        )

    def _leads_home(self, card: Card) -> bool:
        return any(h.suit == card.suit and h.rank - card.rank < _FORESIGHT for h in self._heads())
