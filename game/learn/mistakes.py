"""The lessons of the player's own games, as puzzles that come back until they are solved."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from engine import Actor, Game
from game.history.log import Log
from game.history.rows import Lapse, Row
from game.history.tries import Try, TryResult
from solver.fair.ideas import Idea

RECENT_GAMES = 30
_MOST_ROWS = 3 * RECENT_GAMES  # Searched for them, since short games are not judged.
DAY_MS = 86_400_000
_WAITS = (1, 7, 30)  # In days. The last is repeated.
_EARLY_MS = DAY_MS // 6  # So that one evening's game is due by the start of the next evening.


class OwnPuzzle(NamedTuple):
    due: int  # In milliseconds since 1970.
    is_tried: bool
    row: Row
    lapse: Lapse

    @property
    def name(self) -> str:
        return _name(self.row, self.lapse)

    def game(self) -> Game:
        """Up to the mistake. Its hidden cards are put in order, as the game may yet be resumed."""
        game = self.row.game().go_to(self.lapse.made)
        hidden = game.position.hidden
        swapped, start = dict(zip(hidden, sorted(hidden), strict=True)), game.deal.start
        deal = replace(game.deal, start=start.with_hidden(swapped.get(c, c) for c in start.hidden))
        return Game(deal).play([entry.move for entry in game.entries[: game.cursor]], Actor.LINK)


def recent_games(log: Log) -> list[Row]:
    """The recent games that have been judged, the newest first."""
    rows = islice(log.newest_first(), _MOST_ROWS)
    return [row for row in rows if row.lapses is not None and not row.spare][:RECENT_GAMES]


def lapses_of(row: Row) -> list[Lapse]:
    """A game's mistakes, without any whose idea only a later release knows."""
    return [lapse for lapse in row.lapses or () if lapse.idea in tuple(Idea)]


@lru_cache(maxsize=1)
def unmended(log: Log, in_play: int = 0) -> list[OwnPuzzle]:
    """The first to fall due comes first. They are from the recent games, or have been tried."""
    tries = defaultdict(list)
    for each in log.tries:
        if ":" in each.puzzle:
            tries[each.puzzle].append(each)
    unsolved = (name for name, its in tries.items() if _due(_begun(name), its))
    older = map(log.find, set(map(_begun, unsolved)))
    recent = recent_games(log)
    found = []
    for row in dict.fromkeys([*recent, *filter(None, older)]):
        for lapse in lapses_of(row) if row.play and row.id != in_play else ():
            its = tries.get(_name(row, lapse), [])
            if (its or row in recent) and (due := _due(row.begun, its)):
                found.append(OwnPuzzle(due, bool(its), row, lapse))
    return sorted(found, key=lambda each: (each.due, each.lapse.made))


def to_try(log: Log, in_play: int, now_ms: int) -> list[OwnPuzzle]:
    """The mistakes that are due or, with none, those that have never been tried."""
    found = unmended(log, in_play)
    due = [each for each in found if each.due <= now_ms]
    return due or [each for each in found if not each.is_tried]


def usual_draw(log: Log, idea: Idea) -> int:
    """The draw mode of most of the recent games in which the idea had a lesson."""
    rows = [row for row in recent_games(log) if any(each.idea == idea for each in lapses_of(row))]
    return 3 if 2 * sum(row.rules.draw == 3 for row in rows) > len(rows) else 1


def _name(row: Row, lapse: Lapse) -> str:
    return f"{row.begun}:{lapse.made}"


def _begun(name: str) -> int:
    return int(name.partition(":")[0] or 0)


def _due(played: int, tries: Iterable[Try]) -> int | None:
    """When a mistake is due, or None once solved cleanly. An early try changes nothing."""
    waits = iter(_WAITS)
    due = played + next(waits) * DAY_MS - _EARLY_MS
    for when, _, result, *_ in tries:
        if when >= due and result == TryResult.CLEAN:
            return None
        if when >= due:
            due = when + next(waits, _WAITS[-1]) * DAY_MS - _EARLY_MS
    return due
