"""When one game has several rows: which of them are kept, and which one counts.

A game that is played on two devices has a *branch* of moves on each. Play from here makes a *copy*
of a game. A game with its branches and its copies is a *family*, and a family counts once.

Every rule here picks a maximum or joins a set, so the order in which rows arrive cannot matter.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import starmap
from operator import attrgetter

from engine import Rules
from game.history import play_text
from game.history.rows import Outcome, Row

_ANY_MOVE = "?"


def family_of(row: Row) -> tuple[int, Rules, str]:
    return row.copy_of or row.begun, row.rules, row.name


def key_of(row: Row) -> tuple[int, Rules, str]:
    """What names a row's game on every device."""
    return row.begun, row.rules, row.name


def is_same_game(row: Row, other: Row) -> bool:
    return key_of(row) == key_of(other)


def covers(row: Row, other: Row) -> bool:
    """Whether a row has all that was played in another row of the same game."""
    if other.won:
        return _result(row) == _result(other)
    if row.won:
        return True
    if row.play and other.play:
        return row.move_text.startswith(other.move_text)
    whole, start = _outline(row), _outline(other)
    return len(whole) >= len(start) and all(starmap(_may_be_same, zip(whole, start, strict=False)))


def settled(family: list[Row]) -> list[Row]:
    """A family without the branches that another covers, and with one row that counts."""
    games = defaultdict(list)
    for row in family:
        games[row.begun].append(row)
    written_off = max(row.written_off for row in family)
    kept = [branch for rows in games.values() for branch in _branches(rows)]
    return counted_once([branch._replace(written_off=written_off) for branch in kept])


def counted_once(family: list[Row]) -> list[Row]:
    """A family in which every row is spare, but for practice and the one with the best claim."""
    leader = max([row for row in family if not row.practice], key=_claim_to_count, default=None)
    return [row._replace(spare=not (row is leader or row.practice)) for row in family]


def with_moves_to_redo(rows: Iterable[Row]) -> Iterator[Row]:
    """Gives each game that was last played by taking moves back a row with those under Redo.

    A merge keeps the longer of two rows, which would undo what the player did last.
    """
    games = defaultdict(list)
    for row in rows:
        if row.can_continue:
            games[key_of(row)].append(row)
    for branches in games.values():
        for row in filter(attrgetter("rewinds"), branches):
            if earlier := [e for e in branches if e.steps < row.steps and covers(e, row)]:
                longest = max(earlier, key=lambda each: (len(each.move_text), each.play))
                play = play_text.with_rest_of(row.play, longest.play)
                seconds = max(row.seconds, longest.seconds)
                yield row._replace(play=play, seconds=seconds, decisions=None, lapses=None)


def _claim_to_count(row: Row) -> tuple[object, ...]:
    """The quickest win has the best claim, then the row last played in. A slip has the worst."""
    is_in_carried_totals = row.outcome is Outcome.WON_EARLIER  # So it is counted already.
    rank = -row.seconds if row.won else row.turn
    same_on_every_device = row.seconds, row.begun, row.score, row.moves, _outline(row), row.play
    return row.won, is_in_carried_totals, not row.is_slip, rank, same_on_every_device


def _branches(rows: list[Row]) -> list[Row]:
    """The rows of one game that no other covers, with what all of them share."""
    branches: list[Row] = []
    for row in rows:
        covering = [branch for branch in branches if covers(branch, row)]
        if same := next((branch for branch in covering if covers(row, branch)), None):
            branches[branches.index(same)] = _as_one(same, row)
        elif not covering:
            branches = [*(branch for branch in branches if not covers(row, branch)), row]
    star_changed, starred = max((row.star_changed, row.starred) for row in rows)
    # What was seen in one branch helps in another. A win stays as it was recorded.
    help = frozenset().union(*(row.help for row in rows))
    return [
        row._replace(starred=starred, star_changed=star_changed, help=row.help if row.won else help)
        for row in branches
    ]


def _as_one(row: Row, other: Row) -> Row:
    """Joins two rows of the same branch. A deletion or a reset of either holds."""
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
        sittings=max(row.sittings, other.sittings),
        after=max(row.after, other.after),
        unknown=max(row.unknown, other.unknown),
    )


def _lateness(row: Row) -> tuple[object, ...]:
    """Ranks by deletions, by having its moves, by its steps if any went back, and by the clock."""
    clock_ms = play_text.clock_of(row.play) if row.play else -1
    # These two only settle ties, in the same way on every device.
    played = row.seconds, row.practice, row.moves, row.score, row.play, row.outline
    labelled = row.day is not None, row.grade or "", row.kind, str(row.lost_at)
    return row.deletions, bool(row.play), row.rewinds and row.steps, clock_ms, (played, labelled)


def _result(row: Row) -> tuple[object, ...]:
    return row.outcome, row.seconds, row.score, row.moves


def _outline(row: Row) -> str:
    """A letter for each move's card. A row with no moves and no outline gets wild cards."""
    if row.play:
        return play_text.outline_of(row.play)
    return row.outline or _ANY_MOVE * min(row.moves, play_text.LONGEST_OUTLINE)


def _may_be_same(letter: str, other: str) -> bool:
    return letter == other or _ANY_MOVE in (letter, other)
