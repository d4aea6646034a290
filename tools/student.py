"""A hasty player who has taken some lessons of the course, and keeps the rule of each."""

from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from engine import Card, Line, Move, Position
from engine.cards import KING
from engine.moves import DRAW, HOME, WASTE
from engine.safe_moves import is_safe
from engine.stock import reachable_by_taps, taps_a_pass
from solver.fair.ideas import Idea, hidden_under, tricks_in
from solver.fair.player import advise
from solver.fair.replay import replayed
from solver.fair.turning import ways_to_turn
from tools.players import OVERLOOKS, plain_moves

_MOST_WAYS = 12  # That anyone thinks of at a time.


class SeenWay(NamedTuple):
    plays: Line  # Without its taps.
    takes: frozenset[Idea]  # The lessons that it takes to see it.


class Student:
    def __init__(self, ideas: Set[Idea], random: Random, most_plays: int = 100) -> None:
        self._ideas, self._random, self._most_plays = ideas, random.random, most_plays
        self._unseen: set[Card] = set()

    def wins(self, deal: Position) -> bool:
        return deal.after(self.game(deal)).won

    def game(self, deal: Position) -> Line:
        """Its moves in a new deal, of whose stock it has seen nothing."""
        self._unseen = set(deal.stock)
        return tuple(move for move, _ in self.moves(deal))

    def moves(self, position: Position) -> Iterator[tuple[Move, Position]]:
        """Each with the position after it. It is stuck after an idle pass, and stops after two."""
        idle, plan, thought_at = 0, Line(), position
        while not position.won and idle <= 2 * taps_a_pass(position) + 1:
            if not plan and (plan := self._plan(thought_at)) and replayed(position, plan).stuck:
                plan, thought_at = self._plan(position), position  # It had tapped past a card.
            move = self._move(position, plan, is_stuck=idle >= taps_a_pass(position))
            idle = 0 if move.card else idle + 1
            if position.allows(move):
                position = position.play(move)
                self._unseen -= {*position.waste}
                yield move, position
            if move.card:
                plan, thought_at = plan[1:] if plan[:1] == (move,) else (), position

    def _plan(self, position: Position) -> Line:
        is_plain_sailing = position.draw == 1 and not position.face_down
        if Idea.FIND_THE_WAY not in self._ideas or is_plain_sailing:
            return ()
        most_plays = 1 if self._is_looking(position) else self._most_plays
        seen = [
            plays
            for plays, takes in ways_from(position)
            if takes <= self._ideas
            and len(plays) <= most_plays
            and self._unseen.isdisjoint(move.card for move in plays)
        ]

        def appeal(plays: Line) -> tuple[float, ...]:
            length = len(plays) if Idea.SHORTEST_WAY in self._ideas else 0
            return -length, *self._appeal(position, plays[-1])

        return max(seen, key=appeal, default=())

    def _move(self, position: Position, plan: Line, *, is_stuck: bool) -> Move:
        """On its way through the stock, any move that its lessons allow will tempt it."""
        if plan and position.allows(plan[0]):
            return plan[0]
        seen = [move for move in plain_moves(position) if self._random() > OVERLOOKS]
        if plan or (position.face_down and not is_stuck):
            seen = [move for move in seen if not self._can_wait(position, move, bool(plan))]
        return max(seen, key=lambda move: self._appeal(position, move), default=DRAW)

    def _appeal(self, position: Position, move: Move) -> tuple[int, float]:
        digs = Idea.DIG_DEEPEST in self._ideas
        return hidden_under(position, move.card) if digs else 0, self._random()

    def _is_looking(self, position: Position) -> bool:
        return Idea.LOOK_FIRST in self._ideas and position.draw == 3 and bool(self._unseen)

    def _can_wait(self, position: Position, move: Move, has_a_plan: bool) -> bool:
        card, is_home = move.card, move.to == HOME
        assert card
        covers = {up[0]: len(down) for down, up in position.columns if down}
        rivals = [0, *(n for each, n in covers.items() if position.allows(Move(each, move.to)))]
        is_from_waste, turns = position.source_of(card) == WASTE, card in covers
        makes_a_place = not is_home and any(each.fits_on(card) for each in covers)
        is_spare = is_home and is_safe(position, card)
        is_harmless = is_home and (not is_from_waste or (is_spare and position.draw == 1))
        has_a_reason = turns or is_harmless or (makes_a_place and not has_a_plan)
        objections = {
            Idea.LOOK_FIRST: is_from_waste and self._is_looking(position),
            Idea.HAVE_A_REASON: not has_a_reason,
            Idea.WHICH_TWIN: not is_home and max(rivals) > covers.get(card, 0),
            Idea.WHICH_KING: card.rank == KING and not (is_home or turns or makes_a_place),
            Idea.NOT_HOME_YET: is_home and not (turns or is_spare),
        }
        return any(map(objections.get, self._ideas))


@lru_cache(maxsize=4096)
def ways_from(position: Position) -> list[SeenWay]:
    """With every card face up, the way that it looks for is the win."""
    ways = ways_to_turn(position) if position.face_down else [advise(position, quick=True).moves]
    return [
        SeenWay(tuple(move for move in way if move.card), lessons_for(position, way))
        for way in islice(filter(None, ways), _MOST_WAYS)
    ]


def lessons_for(position: Position, way: Line) -> frozenset[Idea]:
    out_of_reach = {*position.waste, *position.stock} - {*reachable_by_taps(position)}
    counting = [Idea.COUNT_IN_THREES for move in way if move.card in out_of_reach]
    return frozenset([*counting, *(trick.idea for trick in tricks_in(position, way))])
