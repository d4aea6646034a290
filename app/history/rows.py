"""One game, as a row of the log and as a line of text. docs/saves.md describes the line."""

import re
from dataclasses import replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from app.history.play_text import FORM, MOVE, position_after, read_play, write_play
from engine.causes import Cause
from engine.deals import Deal, Kind
from engine.errors import ReadError, quoted
from engine.game import Game, Help
from engine.position import Position
from engine.rules import RULES, Rules
from solver.grading import GRADES


class Outcome(StrEnum):
    SEEN = "S"  # The player made no move in it.
    UNFINISHED = "U"
    WON = "W"
    WON_IN_PRACTICE = "P"
    WON_EARLIER = "E"  # Before there was a log, so the carried totals hold its figures.


class Flag(StrEnum):
    PRACTICE = "p"
    STARRED = "*"
    DELETED = "x"
    CARRIED = "c"  # The carried totals count it as played already.


UNCOUNTED = 0  # The era of a game that no statistics count.
FIRST_DATED = 10**9  # A lower id belongs to a game from before there was a log.

_KINDS = {"w": Kind.WINNABLE, "s": Kind.SHUFFLE, "e": Kind.SHARED, "d": Kind.DAILY}
_LETTERS = {kind: letter for letter, kind in _KINDS.items()}
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}
_WINS = frozenset({Outcome.WON, Outcome.WON_IN_PRACTICE, Outcome.WON_EARLIER})
_LINE = re.compile(
    rf"(0|[1-9]\d{{0,14}}),[{''.join(Outcome)}],[13]v?,[{''.join(_KINDS)}],#[0-9A-Z]{{0,63}},"
    rf"({'|'.join(GRADES)})?,(\d{{4}}-\d\d-\d\d)?,\d{{1,12}},-?(\d{{1,12}},){{3}}"
    rf"[{''.join(Help)}]{{0,9}},[{''.join(Flag)}]{{0,9}},(100|[1-9]?\d)?,({FORM})?",
    re.ASCII,
)


class Row(NamedTuple):
    id: int  # As `Game.id`.
    outcome: Outcome
    rules: Rules
    kind: Kind
    name: str  # The deal's number or code. Empty if only the result is known.
    grade: str = ""
    day: str = ""
    seconds: int = 0
    score: int = 0
    moves: int = 0
    era: int = UNCOUNTED  # Which statistics count it: see `Log.era`.
    help: str = ""  # Letters of `Help`.
    flags: str = ""  # Letters of `Flag`.
    accuracy: str = ""  # From 0 to 100, once the moves have been judged.
    play: str = ""  # Empty once the game is folded or deleted.

    @staticmethod
    def of(game: Game) -> "Row":
        deal = game.deal
        won = Outcome.WON_IN_PRACTICE if game.practice else Outcome.WON
        return Row(
            game.id,
            Outcome.SEEN if not game.started else won if game.won else Outcome.UNFINISHED,
            *(deal.rules, deal.kind, deal.name, deal.grade or "", str(deal.day or "")),
            *(game.seconds, game.score, game.cursor),
            help="".join(sorted(game.help)),
            flags=Flag.PRACTICE if game.practice else "",
            play=write_play(game),
        )

    @property
    def won(self) -> bool:
        return self.outcome in _WINS

    @property
    def vegas_score(self) -> int:
        """What it adds to the running total."""
        return self.score if self.rules.pays_by_the_card and self.era != UNCOUNTED else 0

    @property
    def unaided(self) -> bool:
        return self.outcome is Outcome.WON and not self.help

    @property
    def can_continue(self) -> bool:
        return self.outcome is Outcome.UNFINISHED and bool(self.play)

    @property
    def is_in_progress(self) -> bool:
        """It can be continued, and a win would count."""
        return self.can_continue and Flag.PRACTICE not in self.flags

    @property
    def has_moves(self) -> bool:
        """Undone ones count."""
        return self.play.count(" ") > 2

    @property
    def move_names(self) -> list[str]:
        """Undone ones too, each without its time and its cost."""
        return MOVE.findall(self.play)

    def flagged(self, flag: Flag, is_on: bool) -> "Row":
        return self._replace(flags=self.flags.replace(flag, "") + (flag if is_on else ""))

    def deal(self) -> Deal:
        """This and `game` raise ReadError for a line of the right form that is not true."""
        try:
            day = date.fromisoformat(self.day) if self.day else None
        except ValueError:
            raise ReadError(Cause.FIELD_VALUE(name=quoted("day"), text=quoted(self.day))) from None
        deal = Deal.named(self.name, self.rules, self.kind)
        return replace(deal, grade=self.grade or None, day=day)

    def game(self) -> Game:
        game = Game(
            self.deal(),
            started=self.outcome is not Outcome.SEEN,
            practice=Flag.PRACTICE in self.flags,
            help=frozenset(map(Help, self.help)),
            id=self.id,
        )
        return read_play(game, self.play) if self.play else game

    def position(self) -> Position:
        """As the game was left or, if its moves are gone, as it was dealt."""
        start = self.deal().start
        return position_after(start, self.play) if self.play else start

    def __str__(self) -> str:
        start = f"{self.id},{self.outcome},{self.rules},{_LETTERS[self.kind]},#{self.name}"
        return ",".join([start, *map(str, self[5:])])


def is_row(line: str) -> bool:
    return _LINE.fullmatch(line) is not None


def checked_row(line: object) -> Row:
    if not (isinstance(line, str) and is_row(line)):
        raise ReadError(Cause.ROW_DAMAGED(text=quoted(line)))
    return parse_row(line)


def parse_row(line: str) -> Row:
    """Of a line that is known to be sound."""
    id, outcome, rules, kind, name, grade, day, seconds, score, moves, era, *rest = line.split(",")
    help, flags, accuracy, play = rest
    return Row(
        *(int(id), _OUTCOMES[outcome], RULES[rules], _KINDS[kind], name[1:], grade, day),
        *(int(seconds), int(score), int(moves), int(era)),
        *(help, flags, accuracy, play),
    )
