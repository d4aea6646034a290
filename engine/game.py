"""A game: a deal, a list of entries and a cursor. Undo, redo and the score follow from those."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from engine import scoring
from engine.cards import Card
from engine.deals import Deal
from engine.moves import Move
from engine.position import Position
from engine.rules import Rules


class Actor(StrEnum):
    PLAYER = "player"
    HINT = "hint"  # The player, following one.
    FINISH = "finish"
    LINK = "link"
    SOLVER = "solver"
    AUTO = "auto"  # A safe card sent home, as part of the move before it.


class Help(StrEnum):
    """What keeps a win from being unaided, by its letter in a save."""

    HINT = "h"
    UNDO = "u"
    LIGHT = "l"
    STRIP = "t"  # The stock, laid out in its threes.
    REVIEW = "r"
    SHOW_ME = "s"
    RETRY = "a"  # The deal has been seen in another game.
    UNKNOWN = "o"  # An earlier release noted help, but not its kind.


_NOT_THE_PLAYER = (Actor.LINK, Actor.SOLVER)


class Entry(NamedTuple):
    move: Move
    seconds: int  # On the game's clock.
    points: int  # What the move really gave or cost, given the floor at zero.
    by: Actor
    position: Position  # After the move.


def make_entry(
    rules: Rules, before: Position, move: Move, by: Actor, seconds: int, balance: int
) -> Entry:
    """Play a move when the score stands at `balance`."""
    after = before.play(move)
    points = scoring.worth(before, move) if rules.pays_by_the_move else 0
    if points < 0:
        points = 0 if by is Actor.FINISH else max(points, -max(balance, 0))
    return Entry(move, seconds, points, by, after)


@dataclass(frozen=True)
class Game:
    deal: Deal
    entries: tuple[Entry, ...] = ()
    cursor: int = 0  # The entries from here on have been undone.
    clock_ms: int = 0
    time_charged: int = 0
    lost_at: int | None = None  # The moves made when the player was told that it is lost.
    rewinds: int = field(default=0, compare=False)  # How many moves have been taken back.
    # These stay set through any undo: they are the game's standing in the records.
    started: bool = False
    practice: bool = False
    help: frozenset[Help] = frozenset()
    id: int = 0  # When the player first moved in it, in milliseconds since 1970.

    @staticmethod
    def of(deal: Deal) -> "Game":
        """Starting in mid-game is practice, or anyone could start one move from a win."""
        return Game(deal, practice=not deal.is_fresh)

    @property
    def touched(self) -> bool:
        """Whether there is more to it than a deal, and the safe cards that went home from that."""
        return any(entry.by is not Actor.AUTO for entry in self.entries)

    @property
    def position(self) -> Position:
        return self.position_at(self.cursor)

    def position_at(self, moves: int) -> Position:
        return self.entries[moves - 1].position if moves else self.deal.start

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def lost(self) -> bool:
        return self.lost_at is not None and self.cursor >= self.lost_at

    @property
    def is_just_lost(self) -> bool:
        """Whether it is lost, and no card has moved since the player was told."""
        return self.lost and not any(e.move.card for e in self.entries[self.lost_at : self.cursor])

    def ends_with_taps(self, count: int) -> bool:
        """Whether the last `count` moves were all taps of the stock."""
        latest = self.entries[max(self.cursor - count, 0) : self.cursor]
        return sum([not entry.move.card for entry in latest]) == count

    @property
    def unseen_stock(self) -> frozenset[Card]:
        """The stock cards that the player has not seen, even in moves that were undone."""
        stock = () if self.deal.rules.is_open else self.deal.start.stock
        left = len(stock)
        for entry in self.entries:
            if not (left := min(left, len(entry.position.stock))):
                break
        return frozenset(stock[len(stock) - left :])

    def as_it_was(self, moves: int) -> "Game":
        """The game after so many moves, with none to redo."""
        return replace(self, entries=self.entries[:moves], cursor=moves)

    @property
    def seconds(self) -> int:
        return self.clock_ms // 1000

    @property
    def bonus(self) -> int:
        has_bonus = self.won and self.deal.rules.is_timed
        return scoring.win_bonus(self.seconds) if has_bonus else 0

    @property
    def score(self) -> int:
        if self.deal.rules.pays_by_the_card:
            return scoring.vegas_score(self.position)
        return max(self._balance, 0) + self.bonus

    @cached_property
    def _balance(self) -> int:
        return sum([entry.points for entry in self.entries[: self.cursor]]) - self.time_charged

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.entries)

    def helped_by(self, help: Help) -> "Game":
        return self if help in self.help else replace(self, help=self.help | {help})

    def tick(self, elapsed_ms: int) -> "Game":
        """Let time pass. The clock runs from the first move to the win."""
        if not self.started or self.won:
            return self
        clock_ms = self.clock_ms + elapsed_ms
        due = scoring.time_charge(self.clock_ms, clock_ms) if self.deal.rules.is_timed else 0
        charged = min(due, max(self._balance, 0)) if due else 0
        return replace(self, clock_ms=clock_ms, time_charged=self.time_charged + charged)

    def play(self, moves: Iterable[Move], by: Actor = Actor.PLAYER) -> "Game":
        """Make moves, in place of any that were undone."""
        entries = list(self.entries[: self.cursor])
        position, balance = self.position, self._balance
        for move in moves:
            entry = make_entry(self.deal.rules, position, move, by, self.seconds, balance)
            entries.append(entry)
            position, balance = entry.position, balance + entry.points
        if len(entries) == self.cursor:
            return self
        return replace(
            self,
            entries=tuple(entries),
            cursor=len(entries),
            lost_at=self.lost_at if self.lost else None,
            started=self.started or by in (Actor.PLAYER, Actor.HINT, Actor.FINISH),
            practice=self.practice or by in _NOT_THE_PLAYER,
        )

    def undo(self) -> "Game":
        """Take back one step: a move with the safe cards that followed it, or the whole finish."""
        if not self.can_undo:
            return self
        cursor = self.cursor - 1
        while self._continues_step(cursor):
            cursor -= 1
        return self.go_to(cursor).helped_by(Help.UNDO)

    def redo(self) -> "Game":
        if not self.can_redo:
            return self
        end = self.cursor + 1
        while self._continues_step(end):
            end += 1
        return self.go_to(end)

    def go_to(self, cursor: int) -> "Game":
        """Take moves back, or make them again. Those beyond the cursor are kept."""
        if cursor <= self.cursor:
            # Time is charged only down to zero, so that nothing hidden is owed.
            earned = sum([entry.points for entry in self.entries[:cursor]])
            charged = min(self.time_charged, max(earned, 0))
            rewinds = self.rewinds + self.cursor - cursor
            return replace(self, cursor=cursor, time_charged=charged, rewinds=rewinds)
        # Played afresh, since a cost may meet the floor at another score than it did before.
        game = self
        for by, step in groupby(self.entries[self.cursor : cursor], key=lambda entry: entry.by):
            game = game.play([entry.move for entry in step], by)
        return replace(game, entries=game.entries + self.entries[cursor:], lost_at=self.lost_at)

    def _continues_step(self, index: int) -> bool:
        if not 0 < index < len(self.entries):
            return False
        return self.entries[index].by is Actor.AUTO or self.entries[index - 1].by is Actor.FINISH
