"""Every game in which the player has moved, and every try at a puzzle. No result ever leaves it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import count, groupby, takewhile
from operator import attrgetter

from engine import Game
from game.history.carried import Carried, shares
from game.history.families import counted_once, covers, family_of, is_same_game, settled
from game.history.pages import ROWS_A_PAGE, Page, paged
from game.history.rows import MAIN_PURSE, Outcome, Purse, Row, WriteOff
from game.history.tries import Sheet, Try, with_lines

MOST_RECENT = 100
# By when they were begun. The rest only settles ties, in the same way on every device.
_ORDER = attrgetter(
    *("order", "begun", "name", "rules.draw", "rules.scoring"),
    *("counts", "seconds", "outcome", "moves", "play", "outline"),
)


@dataclass(frozen=True)
class Log:
    pages: tuple[Page, ...] = ()  # In the order that their rows came here.
    carried: tuple[Carried, ...] = ()
    sheets: tuple[Sheet, ...] = ()  # Of the tries.
    # These two are about this device, and no merge changes them.
    previous_id_or_row: int | Row = 0  # The row itself, if the log lacks that game.
    recent: tuple[int, ...] = ()  # The last games to be left unfinished.

    def rows(self) -> list[Row]:
        """Every row, in the order begun."""
        return self._rows

    @cached_property
    def _rows(self) -> list[Row]:
        return sorted([row for page in self.pages for row in page.rows], key=_ORDER)

    @cached_property
    def tries(self) -> list[Try]:
        """Every try, in the order made."""
        return sorted([each for sheet in self.sheets for each in sheet.tries])

    def time_of_a_try(self, puzzle: str, date_ms: int, occasion: str = "") -> int:
        """A new try follows the others at that puzzle or in that run, whatever the clock says."""
        earlier = (t for t in self.tries if t.puzzle == puzzle or t.occasion == occasion != "")
        return max([date_ms, *(each.when + 1 for each in earlier)])

    def has_tries_from(self, row: Row) -> bool:
        """Whether a mistake of that game has been tried as a puzzle."""
        return any(f" {row.begun}:" in sheet.text for sheet in self.sheets)

    def newest_first(self) -> Iterator[Row]:
        """The rows from the last. A page is parsed only when one of its rows may come next."""
        waiting: list[Row] = []
        for page in sorted(self.pages, key=attrgetter("summary.highest_id"), reverse=True):
            while waiting and waiting[-1].order > page.summary.highest_id:
                yield waiting.pop()
            waiting = sorted([*waiting, *page.rows], key=_ORDER)
        yield from reversed(waiting)

    def find(self, id: int) -> Row | None:
        found = (page.find(id) for page in reversed(self.pages))
        return next(filter(None, found), None) if id else None

    def free_id(self, date_ms: int) -> int:
        return next(id for id in count(date_ms) if not self.find(id))

    def attempts_at(self, name: str) -> list[Row]:
        """The rows of a deal in either draw mode, since both lay out the same cards."""
        return sorted([row for page in self.pages for row in page.attempts_at(name)], key=_ORDER)

    def latest_deals(self, most: int) -> set[str]:
        """The names of the deals that came here last, from any device. It goes by whole pages."""
        kinds = ([*pages][-(most // ROWS_A_PAGE) :] for _, pages in groupby(self.pages, type))
        return {name for pages in kinds for page in pages for name in page.deal_names}

    def family(self, row: Row) -> list[Row]:
        wanted = family_of(row)
        return [each for each in self.attempts_at(row.name) if family_of(each) == wanted]

    def covering(self, row: Row) -> Row:
        """The row that now stands for one that has been merged into this log."""
        same = [each for each in self.family(row) if is_same_game(each, row)]
        return max(same, key=lambda each: (covers(each, row), each.id == row.id))

    @cached_property
    def previous(self) -> Row | None:
        named = self.previous_id_or_row
        row = named if isinstance(named, Row) else self.find(named)
        return row if row and row.play else None

    @cached_property
    def points(self) -> int:
        carried = sum([each.points for each in shares(self.carried)])
        return carried + sum([page.summary.points for page in self.pages])

    @cached_property
    def days_won(self) -> frozenset[date]:
        """The days whose daily deal was won, in either draw mode."""
        carried = [each.draw1.days_won + each.draw3.days_won for each in self.carried]
        return frozenset().union(*carried, *[page.summary.days_won for page in self.pages])

    @property
    def size(self) -> int:
        """The characters that it takes to store."""
        return sum([len(each.text) for each in (*self.pages, *self.sheets)])

    @property
    def has_games(self) -> bool:
        played = (row.outcome is not Outcome.SEEN for row in self.newest_first())
        return bool(self.carried) or any(played)

    @property
    def vegas_totals(self) -> dict[Purse, int]:
        """Those that are not 0."""
        purses = {purse for page in self.pages for purse in page.vegas_totals}
        return {purse: total for purse in purses if (total := self.vegas_total(None, purse))}

    def vegas_total(self, on_table: Game | None = None, purse: Purse = MAIN_PURSE) -> int:
        """The game on the table may be newer than its row."""
        total = sum([page.vegas_totals[purse] for page in self.pages])
        row = self.find(on_table.id) if on_table and Purse.of(on_table.deal) == purse else None
        if on_table and row and row.is_in_vegas_total and not (row.won or row.deleted):
            total += on_table.score - row.score
        return total

    def with_game(self, game: Game, *, just_played: bool = False) -> "Log":
        """Brings a game's row up to date. The first win fixes a row for good."""
        old = self.find(game.id)
        if not game.id or (old and (old.won or (old.deleted and not just_played))):
            return self
        if not old:
            return self.with_new_game(Row.of(game))
        row = old.played_as(game)
        if just_played:  # That brings it back from a reset or a deletion.
            is_uncounted = row.uncounted and row.practice
            row = row._replace(uncounted=is_uncounted, deletions=row.deletions + row.deleted)
        log = self.with_row(row)
        return log.with_family(row, settled) if row.won else log

    def with_new_game(self, row: Row) -> "Log":
        """Adds a game that is on the table. It comes last, whatever the clock says."""
        last = next(self.newest_first(), None)
        if last and last.order >= row.begun:
            row = row._replace(after=last.order + (last.begun >= row.begun))
        return self.with_rows(new=[row._replace(sittings=1)])

    def with_game_left(self, id: int) -> "Log":
        """Notes that a game has left the table. Unless it is won, it now ends a streak."""
        row = self.find(id)
        if not row or row.won or row.sittings % 2 == 0:
            return self
        log = self.with_row(row := row._replace(sittings=row.sittings + 1))
        return log.with_family(row, counted_once) if row.is_slip else log

    def with_game_resumed(self, game: Game) -> "Log":
        """Notes that a game is back on the table. It is open again, unless later ones ended."""
        row = self.find(game.id)
        if not row or row.won or row.sittings % 2:
            return self
        later = takewhile(lambda each: each.id != row.id, self.newest_first())
        ended = (each.rules == row.rules and each.counts and not each.is_open for each in later)
        if any(ended) and not row.played_as(game).is_slip:
            return self
        return self.with_row(row._replace(sittings=row.sittings + 1))

    def with_turn_of(self, row: Row) -> "Log":
        """Marks a row as the one of its family that was last played in."""
        turn = 1 + max(each.turn for each in self.family(row))
        row = self.find(row.id) or row
        return self.with_row(row._replace(turn=turn)).with_family(row, counted_once)

    def with_family(self, row: Row, edit: Callable[[list[Row]], list[Row]]) -> "Log":
        family = self.family(row)
        gone: dict[int, Row | None] = {each.id: None for each in family}
        return self.with_rows(gone | {each.id: each for each in edit(family)})

    def with_deal_seen(self, game: Game) -> "Log":
        """Notes a deal that was looked into without a move, so no later game is a first try."""
        deal = game.deal
        if not (game.help or game.touched or deal.rules.is_open):
            return self
        if any(row.outcome is Outcome.SEEN for row in self.attempts_at(deal.name)):
            return self
        return self.with_rows(new=[Row(0, Outcome.SEEN, deal.rules, deal.kind, deal.name)])

    def with_row(self, row: Row) -> "Log":
        """Puts a row in place of the one that has its id."""
        return self.with_rows({row.id: row})

    def with_rows(self, changed: Mapping[int, Row | None] = {}, new: Iterable[Row] = ()) -> "Log":
        """`changed` is by id, and None takes a row out. No row moves to another page."""
        pages = list(self.pages)
        for place, page in enumerate(pages):
            if len(changed) > ROWS_A_PAGE or any(map(page.find, changed)):
                rows = tuple([changed.get(row.id, row) if row.id else row for row in page.rows])
                pages[place] = page if rows == page.rows else page.of(filter(None, rows))
        return replace(self, pages=paged(list(new), pages))

    def with_tries(self, lines: Iterable[str]) -> "Log":
        return replace(self, sheets=with_lines(self.sheets, lines))

    def with_previous(self, game: Game) -> "Log":
        return replace(self, previous_id_or_row=game.id or Row.of(game))

    def with_recent(self, id: int) -> "Log":
        others = [other for other in self.recent if other != id]
        return replace(self, recent=(*others, id)[-MOST_RECENT:])

    def with_statistics_reset(self) -> "Log":
        log = self.with_rows({row.id: row._replace(uncounted=True) for row in self.rows()})
        return replace(log, carried=tuple(each._replace(is_reset=True) for each in self.carried))

    def with_vegas_total_reset(self, purse: Purse) -> "Log":
        """All of a family are written off alike, since another of them may come to count."""
        offs = {
            family_of(row): WriteOff(row.written_off.times + 1, row.score)
            for row in self.rows()
            if row.is_in_vegas_total
            and Purse.of(row) == purse
            and row.score != row.written_off.score
        }
        rows = [row for row in self.rows() if family_of(row) in offs]
        return self.with_rows({r.id: r._replace(written_off=offs[family_of(r)]) for r in rows})
