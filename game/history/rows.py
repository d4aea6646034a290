"""One game, as a row of the log. Its fields are the table by which it is stored and checked."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from enum import StrEnum
from functools import cache
from typing import Annotated, NamedTuple

from engine.causes import Cause
from engine.deals import Deal, Kind
from engine.errors import ReadError, quoted
from engine.game import Game, Help
from engine.position import Position
from engine.rules import OFFERED_RULES, Rules
from engine.scoring import POINTS_FOR_A_WIN
from game.history import play_text
from game.history.fields import COUNT, FLAG, NUMBER, Form, LineFormat, one_of, text
from solver.coach.advice import Decisions
from solver.grading import GRADES

FIRST_DATED = 10**9  # A game that was begun before this has no date, only a place in the order.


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
        )

    def played_as(self, game: Game) -> "Row":
        """Up to date with its game. What only the log knows of it stays."""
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
        """In the statistics."""
        return not (self.uncounted or self.spare)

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
        """It can be played on, and a win would count."""
        return self.can_continue and not (self.practice or self.lost)

    @property
    def has_moves(self) -> bool:
        """Undone ones count."""
        return self.play.count(" ") > 2

    @property
    def move_text(self) -> str:
        """Its moves run together, undone ones too, without their times and costs."""
        return play_text.moves_of(self.play)

    def deal(self) -> Deal:
        """This and `game` raise ReadError for a line of the right form that is not true."""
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
        return replace(game, lost_at=None if self.won else self.lost_at)

    def position(self) -> Position:
        """As the game was left or, if its moves are gone, as it was dealt."""
        start = self.deal().start
        return play_text.position_after(start, self.play) if self.play else start

    def __str__(self) -> str:
        return _FORMAT.write(self)


_FORMAT = LineFormat(Row)
_KNOWN_TO_A_GAME = (
    *("outcome", "kind", "grade", "day"),
    *("seconds", "score", "moves", "practice", "borrowed", "lost_at", "play"),
)


def _has_borrowed(game: Game) -> bool:
    homes = [sum(game.position_at(made).foundations) for made in range(game.cursor + 1)]
    return homes != sorted(homes)


def checked_row(line: object) -> Row:
    """The row of a line from outside, if it is sound and has rules that this release offers."""
    with suppress(ValueError):  # No such day, or no such rules.
        if isinstance(line, str) and _FORMAT.matches(line):
            row = parse_row(line)
            if row.rules in OFFERED_RULES:
                return row
    raise ReadError(Cause.ROW_DAMAGED(text=quoted(line)))


def parse_row(line: str) -> Row:
    """Of a line that is known to be sound."""
    return Row._make(_FORMAT.read(line))
