"""The choices of a player who has yet to see some of the stock, or whose passes can run out.

Only the cards before the first unseen one can be played. So a choice may also end by drawing that
card or, with nothing left to draw, by stopping.
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from engine import Position
from engine.cards import UNKNOWN
from solver.bits import WANTED_AND_SAFE
from solver.cursor import CursorModel, no_better_than, stops_of
from solver.fair.options import BlindModel, BlindTable, End, Option, Plays, safe_locked_cards
from solver.fair.sight import Sight
from solver.losses.openings import Openings
from solver.model import PASS, Packed, Plan

_PLENTY = 4  # Passes that stand for no limit. No search looks beyond the next unseen card.


def model_of(sight: Sight) -> BlindModel:
    if not (sight.passes or sight.unseen_in_stock):
        return BlindModel(sight.stand_in())
    model = DrawingModel(sight.stand_in())
    slots = zip(model.order, sight.waste + sight.stock, strict=True)
    model.unseen_stock = sum(stand_in for stand_in, card in slots if card == UNKNOWN)
    return model


class DrawingModel(BlindModel, CursorModel):
    """The cards of `unseen_stock` only hold their places: nothing here asks which they are."""

    enough_states, most_states = 60, 1500

    def __init__(self, position: Position) -> None:
        super().__init__(replace(position, passes=position.passes or _PLENTY))
        self.is_limited = position.passes is not None

    def options(self, table: BlindTable) -> list[Option]:
        turns, states = self._explored(table)
        _, _, _, stock, cursor = table.state
        if not self.is_limited and self.per_tap == 3 and cursor % PASS % 3 == 0:
            # A whole pass leads back to these threes, so it costs nothing to look first.
            turns = [option for option in turns if not option.moves_any(stock)]
        draws = [
            Option((*state[:4], drawn), plays, End.DRAW)
            for state, plays in states
            if self._is_time_to_draw(table.state, state, plays)
            and (drawn := self._ahead(*state[3:])[1])
        ]
        if draws or not self.is_limited:
            return turns + draws
        state, plays = max(states, key=lambda each: each[0][2].bit_count())
        return [*turns, Option(state, plays, End.STOP)]

    def drawn(self, table: BlindTable, option: Option) -> BlindTable:
        """The table once the cards of the waste have been seen. Only self-play knows them."""
        _, _, _, stock, cursor = option.state
        self.unseen_stock &= ~sum(self.cards(stock)[: cursor % PASS])
        return BlindTable(self.settled(option.state), table.hides)

    def playable(self, stock: int, waste: int) -> int:
        return self._ahead(stock, waste)[0]

    def reach(self, stock: int, waste: int) -> tuple[int, int]:
        """A card is nearly in reach if the next pass brings it up, or if few others cover it."""
        cards, (passes, size) = self.cards(stock), divmod(waste, PASS)
        tops = [place for place, _, _ in stops_of(PASS + size, len(cards), self.per_tap)]
        if passes > 1:
            near = sum(self._within_reach(stock, waste))
        else:
            near = sum(cards[max(size - 3, 0) : size]) | sum(cards[n - 1] for n in tops if n)
        now = sum(cards[place] for place in tops)
        return now, near & ~now

    def openings(self, stock: int, waste: int) -> Mapping[int, int]:
        return _OpeningsAhead(self, stock, waste)

    def _ahead(self, stock: int, cursor: int) -> tuple[int, int]:
        """The cards that can be played before an unseen one shows, and the cursor then, or 0."""
        if not stock & self.unseen_stock:
            return sum(self._within_reach(stock, cursor)), 0
        cards, playable, first = self.cards(stock), 0, max(cursor % PASS - 1, 0)
        for place, after, _ in stops_of(cursor, len(cards), self.per_tap):
            first = max(first if first <= place else 0, place + 1 - self.per_tap)
            if sum(cards[first : place + 1]) & self.unseen_stock:
                return playable, after + 1
            playable, first = playable | cards[place], place + 1
        return playable, 0

    def _is_time_to_draw(self, start: Packed, state: Packed, plays: Plays) -> bool:
        """Only a stock card can be lost by a draw, and only under a limit. Other plays can wait."""
        _, locked, _, stock, _ = start
        cards = [card for _, card, _, sent in plays if not sent & locked]
        is_urgent = not cards or (self.is_limited and cards[-1] & stock)
        return bool(is_urgent) and not safe_locked_cards(state)

    def _is_new(self, state: Packed, seen: dict[Packed, int]) -> bool:
        """The same cards are no better for being further through the stock."""
        up, locked, home, stock, cursor = state
        covered = seen.get(key := (up, locked, home, stock, 0), 0)
        seen[key] = covered | no_better_than(cursor, self.per_tap)
        return not covered >> cursor & 1

    def _forced_stock_card(self, safe: int, stock: int, waste: int) -> int:
        return 0

    def _settle(
        self, up: int, locked: int, home: int, stock: int, waste: int, log: Plan | None
    ) -> Packed:
        """In Draw 1 the waste's top goes home whenever it can, since it can come down again."""
        up, locked, home, stock, waste = state = super()._settle(
            up, locked, home, stock, waste, log
        )
        if self.per_tap == 3 or not waste % PASS:
            return state
        top = self.cards(stock)[waste % PASS - 1] & WANTED_AND_SAFE[home][0] & ~self.unseen_stock
        if not top:
            return state
        if log is not None:
            log.append((top, True))
        return self._settle(up, locked, home | top, stock ^ top, waste - 1, log)


class _OpeningsAhead(dict[int, int]):
    """As `Openings`, for the seen cards and the passes that are left."""

    def __init__(self, model: DrawingModel, stock: int, cursor: int) -> None:
        self._cards, self._seen = model.cards(stock), stock & ~model.unseen_stock
        self._now, near = model.reach(stock, cursor)
        self._later: Mapping[int, int] | None = None
        if cursor >= 2 * PASS:
            self._now |= near
            self._later = Openings(model, stock, cursor) if model.per_tap == 3 else None

    def __missing__(self, leaving: int) -> int:
        opened = self._now | (0 if self._later is None else self._later[leaving])
        for above, card in pairwise(reversed(self._cards)):
            if above & opened & leaving:
                opened |= card
        self[leaving] = opened & self._seen
        return self[leaving]
