"""One game, as a row of the log. Its fields are the table by which it is stored and checked."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from enum import StrEnum
from functools import cache
from typing import Annotated, NamedTuple

from engine import Cause, Deal, Game, Help, Kind, Position, ReadError, Rules, Scoring
from engine.errors import quoted
from engine.rules import OFFERED_RULES
from engine.scoring import POINTS_FOR_A_WIN
from game.history import play_text
from game.history.fields import COUNT, FLAG, NUMBER, Form, LineFormat, one_of, text
from solver.coach.advice import Decisions
from solver.grading import GRADES

LEAST_MOVES = 5  # A game that is left with fewer was a slip.
FIRST_DATED = 10**9  # A game that was begun before this has no date, only a place in the order.

# The winnable Vegas deals of today's bank. Those of earlier banks stay in the total of shuffles.
_APART = {1: range(3_100_000, 3_200_000), 3: range(4_100_000, 4_200_000)}


class Outcome(StrEnum):
    SEEN = "S"  # The player made no move in it.
    UNFINISHED = "U"
    LOST = "L"  # As it stands. It may still be taken back, and won.
    WON = "W"
    WON_IN_PRACTICE = "P"
    WON_EARLIER = "E"  # Carried totals hold its figures.


class WriteOff(NamedTuple):
    """What a game had scored when the Vegas total was last set to 0."""

    times: int = 0  # That it has been written off. Of two copies, the later has more.
    score: int = 0


class Lapse(NamedTuple):
    """What is kept of one of a game's lessons."""

    made: int  # The moves before it.
    idea: str
    cost: int  # In hundredths of the chance of winning.

    @staticmethod
    def parse(text: str) -> "Lapse":
        made, idea, cost = text.split(":")
        return Lapse(int(made), idea, int(cost))

    def __str__(self) -> str:
        return ":".join(map(str, self))


WINS = frozenset({Outcome.WON, Outcome.WON_EARLIER})  # Those that count.
_OUTCOME = one_of({outcome.value: outcome for outcome in Outcome})
_RULES = Form(r"[\d/a-z]{1,30}", cache(Rules.parse))
_KIND = one_of({"w": Kind.WINNABLE, "s": Kind.SHUFFLE, "e": Kind.SHARED, "d": Kind.DAILY})
# Far enough from the years 1 and 9999 for the calendar to count back and on.
DAY = Form(r"(?:19|2\d)\d\d-\d\d-\d\d", date.fromisoformat)
_HELP = Form(
    f"[{''.join(Help)}]{{1,9}}",
    cache(lambda letters: frozenset(map(Help, letters))),
    lambda help: "".join(sorted(help)),
)
_WRITE_OFF = Form(
    f"{COUNT.pattern}:{NUMBER.pattern}",
    lambda written: WriteOff(*map(int, written.split(":"))),
    lambda off: f"{COUNT.write(off.times)}:{off.score}",
)
_DECISIONS = Form(
    r"\d\d?/\d\d?",
    lambda written: Decisions(*map(int, written.split("/"))),
    lambda made: f"{made.good}/{made.real}",
)
_LAPSES = Form(
    r"(?:\d{1,9}:[-a-z]{1,30}:\d{1,3}(?: |(?=,|$))){0,9}",
    lambda written: tuple(map(Lapse.parse, written.split())),
    lambda lapses: " ".join(map(str, lapses)),
)


class Row(NamedTuple):
    """docs/saves.md describes each field. A new one goes before `unknown`, and needs a default."""

    id: Annotated[int, "i", COUNT]  # As `Game.id`. It names one row of one log.
    outcome: Annotated[Outcome, "o", _OUTCOME]
    rules: Annotated[Rules, "r", _RULES]
    kind: Annotated[Kind, "k", _KIND]
    name: Annotated[str, "n", text("[0-9A-Z]{0,63}")]  # Empty if only the result is known.
    grade: Annotated[str | None, "g", text("|".join(GRADES))] = None
    day: Annotated[date | None, "d", DAY] = None
    seconds: Annotated[int, "t", COUNT] = 0
    score: Annotated[int, "s", NUMBER] = 0
    moves: Annotated[int, "m", COUNT] = 0
    help: Annotated[frozenset[Help], "h", _HELP] = frozenset()
    practice: Annotated[bool, "e", FLAG] = False
    accuracy: Annotated[int | None, "a", Form(r"100|\d\d?", int)] = None  # No longer given.
    decisions: Annotated[Decisions | None, "v", _DECISIONS] = None
    lapses: Annotated[tuple[Lapse, ...] | None, "M", _LAPSES] = None  # None until it is judged.
    borrowed: Annotated[bool, "B", FLAG] = False  # It was won with a card back from a foundation.
    lost_at: Annotated[int | None, "L", COUNT] = None  # As `Game.lost_at`.
    # How it counts
    uncounted: Annotated[bool, "u", FLAG] = False  # It is practice, or from before a reset.
    written_off: Annotated[WriteOff, "w", _WRITE_OFF] = WriteOff()
    carried_by: Annotated[int, "c", COUNT] = 0  # The id of the carried totals that hold it.
    # Games that count as one: see families.py
    first_id: Annotated[int, "b", COUNT] = 0  # Only if another row here had that id already.
    copy_of: Annotated[int, "f", COUNT] = 0  # When the game that it was copied from was begun.
    turn: Annotated[int, "q", COUNT] = 0  # The one last played in has the highest.
    spare: Annotated[bool, "z", FLAG] = False  # Another counts in its place.
    # What the player has done with it
    starred: Annotated[bool, "y", FLAG] = False
    star_changed: Annotated[int, "j", COUNT] = 0  # In milliseconds since 1970.
    deletions: Annotated[int, "x", COUNT] = 0  # Deleting adds one, and so does restoring.
    # Its moves or, once it is folded or deleted, enough to know its other copies by
    play: Annotated[str, "p", text(play_text.FORM)] = ""
    outline: Annotated[str, "l", text(play_text.OUTLINE)] = ""
    # What keeps the records the same on every device, whatever its table and its clock
    sittings: Annotated[int, "O", COUNT] = 0  # Coming to the table adds one, and so does leaving.
    after: Annotated[int, "A", COUNT] = 0  # Its place in the order, if the clock had gone back.
    rewinds: Annotated[int, "R", COUNT] = 0  # As `Game.rewinds`.
    unknown: str = ""

    @staticmethod
    def of(game: Game) -> "Row":
        deal = game.deal
        won = Outcome.WON_IN_PRACTICE if game.practice else Outcome.WON
        not_won = Outcome.LOST if game.lost else Outcome.UNFINISHED
        outcome = Outcome.SEEN if not game.started else won if game.won else not_won
        return Row(
            *(game.id, outcome, deal.rules, deal.kind, deal.name, deal.grade, deal.day),
            *(game.seconds, game.score, game.cursor, game.help, game.practice),
            borrowed=game.won and _has_borrowed(game),
            lost_at=game.lost_at,
            uncounted=game.practice,
            play=play_text.write_play(game),
            rewinds=game.rewinds,
        )

    def played_as(self, game: Game) -> "Row":
        """This row, brought up to date with its game. What only the log knows of it stays."""
        new = Row.of(game)
        judged = self if new.move_text == self.move_text else new
        return self._replace(
            **{name: getattr(new, name) for name in _KNOWN_TO_A_GAME},
            help=new.help | self.help,
            accuracy=judged.accuracy,
            decisions=judged.decisions,
            lapses=judged.lapses,
            uncounted=self.uncounted or (new.practice and not self.practice),
            outline="",
            rewinds=max(new.rewinds, self.rewinds),
        )

    def without_moves(self) -> "Row":
        if not self.play:
            return self
        return self._replace(play="", outline="" if self.won else play_text.outline_of(self.play))

    @property
    def begun(self) -> int:
        """When the player first moved. With the deal, it names the game on every device."""
        return self.first_id or self.id

    @property
    def order(self) -> int:
        return max(self.begun, self.after)

    @property
    def won(self) -> bool:
        return self.outcome in WINS or self.outcome is Outcome.WON_IN_PRACTICE

    @property
    def lost(self) -> bool:
        return self.outcome is Outcome.LOST

    @property
    def deleted(self) -> bool:
        return self.deletions % 2 == 1

    @property
    def counts(self) -> bool:
        """Whether the statistics have it."""
        return not (self.uncounted or self.spare or self.is_slip)

    @property
    def is_open(self) -> bool:
        """Whether it is still on some device's table, and so is neither won nor given up."""
        return self.sittings % 2 == 1 and self._is_undecided

    @property
    def is_slip(self) -> bool:
        """Whether it was left after so few moves that it is no game played.

        A game that an earlier release left has no sittings, and counts as it did there.
        """
        if not (self.sittings and self._is_undecided) or self.is_open or self.carried_by:
            return False
        undone_too = self.play.count(" ") - 2 if self.play else len(self.outline)
        return max(self.moves + self.rewinds, undone_too) < LEAST_MOVES

    @property
    def steps(self) -> int:
        """The moves made and taken back in all. It only grows, so the later row has more."""
        return self.moves + 2 * self.rewinds

    @property
    def _is_undecided(self) -> bool:
        return self.outcome is Outcome.UNFINISHED and Help.SHOW_ME not in self.help

    @property
    def points(self) -> int:
        is_earned = self.outcome is Outcome.WON and not self.spare
        return POINTS_FOR_A_WIN[self.rules.draw] if is_earned else 0

    @property
    def is_in_vegas_total(self) -> bool:
        return self.rules.pays_by_the_card and not (self.practice or self.spare)

    @property
    def unaided(self) -> bool:
        return self.outcome is Outcome.WON and not self.help

    @property
    def can_continue(self) -> bool:
        return self.outcome in (Outcome.UNFINISHED, Outcome.LOST) and bool(self.play)

    @property
    def is_in_progress(self) -> bool:
        """Whether it can be played on, and a win would count."""
        return self.can_continue and not (self.practice or self.lost)

    @property
    def has_moves(self) -> bool:
        """Whether its moves are kept, and there are any. Undone ones count."""
        return self.play.count(" ") > 2

    @property
    def move_text(self) -> str:
        """Its moves run together, undone ones too, without their times and costs."""
        return play_text.moves_of(self.play)

    def deal(self) -> Deal:
        """Its deal. This and `game` raise ReadError for a well-formed row that is not true."""
        deal = Deal.named(self.name, self.rules, self.kind)
        if deal.rules != self.rules:  # Its code counts passes, and its rules do not.
            raise ReadError(Cause.ROW_DAMAGED(text=quoted(self)))
        return replace(deal, grade=self.grade, day=self.day)

    def game(self) -> Game:
        started = self.outcome is not Outcome.SEEN
        game = Game(
            self.deal(), started=started, practice=self.practice, help=self.help, id=self.id
        )
        game = play_text.read_play(game, self.play) if self.play else game
        return replace(game, lost_at=None if self.won else self.lost_at, rewinds=self.rewinds)

    def position(self) -> Position:
        """The table as the game was left or, if its moves are gone, as it was dealt."""
        start = self.deal().start
        return play_text.position_after(start, self.play) if self.play else start

    def __str__(self) -> str:
        return _FORMAT.write(self)


_FORMAT = LineFormat(Row)
# All that decides which rows this release can read.
GRAMMAR = f"{_FORMAT.pattern.pattern} {' '.join(map(str, OFFERED_RULES))}"
_KNOWN_TO_A_GAME = (
    *("outcome", "kind", "grade", "day"),
    *("seconds", "score", "moves", "practice", "borrowed", "lost_at", "play"),
)


class Purse(NamedTuple):
    """A running total of Vegas scores. Easier games never add to that of harder ones."""

    rules: Rules  # The first of their kin.
    is_of_winnable_deals: bool = False

    @staticmethod
    def of(game: Deal | Row) -> "Purse":
        rules, is_winnable = game.rules, game.kind is Kind.WINNABLE
        if is_winnable and rules.is_usual:
            is_winnable = game.name.isdigit() and int(game.name) in _APART[rules.draw]
        return Purse(rules.kin[0], is_winnable)

    @staticmethod
    def parse(text: str) -> "Purse":
        rules, _, winnable = text.partition(" ")
        return Purse(Rules.parse(rules), bool(winnable))

    def __str__(self) -> str:
        return f"{self.rules} winnable" if self.is_of_winnable_deals else str(self.rules)


MAIN_PURSE = Purse(Rules.of(1, Scoring.VEGAS))


def _has_borrowed(game: Game) -> bool:
    homes = [sum(game.position_at(made).foundations) for made in range(game.cursor + 1)]
    return homes != sorted(homes)


def row_if_sound(line: object) -> Row | None:
    """The row of a line from outside, if it is sound and has rules that this release offers."""
    if isinstance(line, str) and _FORMAT.pattern.fullmatch(f",{line}"):
        with suppress(ValueError):  # No such day, or no such rules.
            return row if (row := parse_row(line)).rules.is_offered else None
    return None


def checked_row(line: object) -> Row:
    if not (row := row_if_sound(line)):
        raise why_unsound(line)
    return row


def why_unsound(line: object) -> ReadError:
    """A rule that this release does not have is named."""
    rules = re.match(r"i\d+,o.,r([^,]+),", str(line))
    if rules and rules[1] not in map(str, OFFERED_RULES):
        return ReadError(Cause.RULE_NOT_OFFERED(text=quoted(rules[1])))
    return ReadError(Cause.ROW_DAMAGED(text=quoted(line)))


def parse_row(line: str) -> Row:
    """The row of a line that is known to be sound."""
    return Row._make(_FORMAT.read(line))
