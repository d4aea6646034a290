"""When one game has several rows: which of them are kept, and which one counts.

A game that is played on two devices has a *line* of moves on each. Play from here makes a new game
of an old one. A game with its lines and its copies is a *family*, and a family counts once.

Every rule here picks a maximum or joins a set, so the order in which rows arrive cannot matter.
"""

from collections import defaultdict
from itertools import starmap

from engine.rules import Rules
from game.history import play_text
from game.history.rows import Outcome, Row

_ANY_MOVE = "?"


def family_of(row: Row) -> tuple[int, Rules, str]:
    return row.copy_of or row.begun, row.rules, row.name


def is_same_game(row: Row, other: Row) -> bool:
    return (row.begun, row.rules, row.name) == (other.begun, other.rules, other.name)


def covers(row: Row, other: Row) -> bool:
    """Of two rows of one game: whether the first has all that was played in the other."""
    if other.won:
        return _result(row) == _result(other)
    if row.won:
        return True
    if row.play and other.play:
        beginning = other.move_names
        return row.move_names[: len(beginning)] == beginning
    line, start = _outline(row), _outline(other)
    return len(line) >= len(start) and all(starmap(_may_be_same, zip(line, start, strict=False)))


def settled(family: list[Row]) -> list[Row]:
    """Without the lines that another covers, and counted once."""
    games = defaultdict(list)
    for row in family:
        games[row.begun].append(row)
    written_off = max(row.written_off for row in family)
    kept = [line for rows in games.values() for line in _lines_of_a_game(rows)]
    return counted_once([line._replace(written_off=written_off) for line in kept])


def counted_once(family: list[Row]) -> list[Row]:
    """A win counts, the quicker of two. Otherwise the one that was last played in."""

    def claim(row: Row) -> tuple[object, ...]:
        rank = -row.seconds if row.won else row.turn
        return (
            row.won,
            row.outcome is Outcome.WON_EARLIER,
            rank,
            row.seconds,
            row.begun,
            row.score,
            row.moves,
            _outline(row),
            row.play,
        )

    leader = max([row for row in family if not row.practice], key=claim, default=None)
    return [row._replace(spare=not (row is leader or row.practice)) for row in family]


def _lines_of_a_game(rows: list[Row]) -> list[Row]:
    lines: list[Row] = []
    for row in rows:
        covering = [line for line in lines if covers(line, row)]
        if same := next((line for line in covering if covers(row, line)), None):
            lines[lines.index(same)] = _as_one(same, row)
        elif not covering:
            lines = [*(line for line in lines if not covers(row, line)), row]
    star_changed, starred = max((row.star_changed, row.starred) for row in rows)
    # What was seen in one line helps in another. A win stays as it was recorded.
    help = frozenset().union(*(row.help for row in rows))
    return [
        row._replace(starred=starred, star_changed=star_changed, help=row.help if row.won else help)
        for row in lines
    ]


def _as_one(row: Row, other: Row) -> Row:
    """Of two copies of one line. A deletion or a reset holds for the line that it was made on."""
    accuracies = [each.accuracy for each in (row, other) if each.accuracy is not None]
    lapses = [each.lapses for each in (row, other) if each.lapses is not None]
    return max(row, other, key=_lateness)._replace(
        help=row.help | other.help,
        accuracy=max(accuracies, default=None),
        decisions=max(filter(None, (row.decisions, other.decisions)), default=None),
        lapses=max(lapses, default=None),
        borrowed=row.borrowed or other.borrowed,
        uncounted=row.uncounted or other.uncounted,
        carried_by=max(row.carried_by, other.carried_by),
        turn=max(row.turn, other.turn),
        unknown=max(row.unknown, other.unknown),
    )


def _lateness(row: Row) -> tuple[object, ...]:
    clock_ms = play_text.clock_of(row.play) if row.play else -1
    played = row.seconds, row.practice, row.moves, row.score, row.play, row.outline
    return (
        row.deletions,
        clock_ms,
        *played,
        row.day is not None,
        row.grade or "",
        row.kind,
        str(row.lost_at),
    )


def _result(row: Row) -> tuple[object, ...]:
    return row.outcome, row.seconds, row.score, row.moves


def _outline(row: Row) -> str:
    """A row may have come with neither its moves nor their outline."""
    if row.play:
        return play_text.outline_of(row.play)
    return row.outline or _ANY_MOVE * min(row.moves, play_text.LONGEST_OUTLINE)


def _may_be_same(letter: str, other: str) -> bool:
    return letter == other or _ANY_MOVE in (letter, other)
