"""The list of games, as plain data."""

from collections.abc import Collection, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from app.view.miniature import miniature
from engine import ReadError
from game.activities.review import ReviewCommand
from game.commands import Command
from game.history.log import Log
from game.history.rows import Outcome, Row
from game.state import State
from game.state.commands import Commands
from game.words import history as words
from game.words.errors import causes


class Filter(StrEnum):
    ALL = auto()
    UNFINISHED = auto()
    WON = auto()
    STARRED = auto()

    def admits(self, row: Row) -> bool:
        if self is Filter.STARRED:
            return row.starred
        if self is Filter.UNFINISHED:
            return row.outcome is Outcome.UNFINISHED
        return self is Filter.ALL or row.won


class Listed(NamedTuple):
    picture: str  # Markup.
    texts: dict[str, str]
    commands: list[Commands]  # The first is the main one.


def rows(log: Log, wanted: Filter, also: Collection[int] = ()) -> Iterator[Row]:
    """Newest first. `also` keeps a row in its place after it has been deleted or unstarred."""
    for row in log.newest_first():
        is_a_game = row.name and row.outcome is not Outcome.SEEN and not row.deleted
        if (is_a_game and wanted.admits(row)) or row.id in also:
            yield row


def listed(row: Row, state: State) -> Listed:
    texts = {
        "title": words.title(row, is_on_table=row.id == state.own.game.id),
        "when": words.begun(row),
        "facts": words.figures(row, with_score=not state.settings.hide_score),
        "help": words.help_used(row),
        "note": words.note(row),
    }
    try:
        picture = miniature(row.deal().start if row.won else row.position())  # Wins all end alike.
    except ReadError as error:
        return Listed("", texts | {"note": causes(error)}, [])
    offered = {
        Command.CONTINUE_GAME: row.can_continue,
        ReviewCommand.REVIEW_GAME: row.has_moves,
        Command.REPLAY_GAME: True,
        Command.SHARE_GAME: True,
    }
    commands = [command for command, is_offered in offered.items() if is_offered]
    if row.lost and row.can_continue:
        commands.insert(1, commands.pop(0))
    return Listed(picture, texts | {"of": words.deal(row)}, commands)
