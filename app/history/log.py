"""Every game in which the player has moved, in the order begun. No row ever leaves it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from app.history.carried import Carried
from app.history.pages import ROWS_A_PAGE, Page
from app.history.rows import UNCOUNTED, Flag, Outcome, Row
from engine.game import Game

GAMES_WITH_MOVES = 500
MOST_RECENT = 100


@dataclass(frozen=True)
class Log:
    pages: tuple[Page, ...] = ()
    previous_id_or_row: int | Row = 0  # The row itself, if the log lacks that game.
    recent: tuple[int, ...] = ()  # The last games to be left unfinished, which are not folded.
    era: int = 1  # Each reset starts one. Statistics count the games last played in it.
    lineage: int = 0  # Each import starts one, so that another tab does not undo the import.
    vegas_reset_at: int = 0  # The sum of all Vegas scores when the running total was last reset.
    carried: Carried = field(default_factory=Carried)

    def rows(self) -> Iterator[Row]:
        for page in self.pages:
            yield from page.rows

    def newest_first(self) -> Iterator[Row]:
        for page in reversed(self.pages):
            yield from reversed(page.rows)

    def find(self, id: int) -> Row | None:
        found = (page.find(id) for page in reversed(self.pages))
        return next(filter(None, found), None) if id else None

    def attempts_at(self, name: str) -> list[Row]:
        """In either draw mode, since both lay out the same cards."""
        return [row for page in self.pages for row in page.attempts_at(name)]

    @cached_property
    def previous(self) -> Row | None:
        named = self.previous_id_or_row
        row = named if isinstance(named, Row) else self.find(named)
        return row if row and row.play else None

    @cached_property
    def points(self) -> int:
        return self.carried.points + sum([page.points for page in self.pages])

    @cached_property
    def days_won(self) -> frozenset[str]:
        """Those whose daily deal was won, in either draw mode."""
        carried = self.carried.draw1.days_won + self.carried.draw3.days_won
        return frozenset(carried).union(*[page.days_won for page in self.pages])

    @property
    def has_games(self) -> bool:
        return any(row.outcome is not Outcome.SEEN for row in self.newest_first())

    def vegas_total(self, on_table: Game) -> int:
        """The game on the table may be newer than its row."""
        row, total = self.find(on_table.id), sum([page.vegas_score for page in self.pages])
        if row and not row.won and row.rules.pays_by_the_card and row.era != UNCOUNTED:
            total += on_table.score - row.score
        return total - self.vegas_reset_at

    def with_game(self, game: Game, *, just_played: bool = False) -> "Log":
        """With the game's row up to date. The first win fixes a row for good."""
        old = self.find(game.id)
        if not game.id or (old and (old.won or (Flag.DELETED in old.flags and not just_played))):
            return self
        row = Row.of(game)
        if not old:
            return self.with_new(row._replace(era=UNCOUNTED if game.practice else self.era))
        era = self.era if just_played and not game.practice else old.era
        row = row._replace(era=era, help="".join(sorted({*row.help, *old.help})))
        row = row.flagged(Flag.STARRED, Flag.STARRED in old.flags)
        if old.accuracy and row.move_names == old.move_names:
            row = row._replace(accuracy=old.accuracy)
        return self.with_row(
            row.flagged(Flag.CARRIED, Flag.CARRIED in old.flags and era == old.era)
        )

    def with_deal_seen(self, game: Game) -> "Log":
        """For a game without a move by the player, so that no other is a first attempt."""
        deal = game.deal
        if not (game.help or game.touched):
            return self
        if any(row.outcome is Outcome.SEEN for row in self.attempts_at(deal.name)):
            return self
        return self.with_new(Row(0, Outcome.SEEN, deal.rules, deal.kind, deal.name))

    def with_row(self, row: Row) -> "Log":
        """In place of the one with its id."""
        for index, page in reversed(list(enumerate(self.pages))):
            if old := page.find(row.id):
                changed = Page.of([row if each is old else each for each in page.rows])
                return replace(self, pages=(*self.pages[:index], changed, *self.pages[index + 1 :]))
        return self

    def with_new(self, row: Row) -> "Log":
        if self.pages and len(self.pages[-1].rows) < ROWS_A_PAGE:
            return replace(self, pages=(*self.pages[:-1], Page(f"{self.pages[-1].text}\n{row}")))
        return replace(self, pages=(*self._folded_pages(), Page.of([row])))

    def with_uncounted(self, id: int) -> "Log":
        row = self.find(id)
        return self.with_row(row._replace(era=UNCOUNTED)) if row else self

    def with_previous(self, game: Game) -> "Log":
        return replace(self, previous_id_or_row=game.id or Row.of(game))

    def with_recent(self, id: int) -> "Log":
        others = [other for other in self.recent if other != id]
        return replace(self, recent=(*others, id)[-MOST_RECENT:])

    def reset(self) -> "Log":
        return replace(self, era=self.era + 1, carried=self.carried.reset())

    def joined_by(self, ours: "Log") -> "Log":
        """Another tab's log, with any game, win or later move of ours that had not reached it."""
        if ours.lineage != self.lineage:
            return self
        shared = set(self.pages) & set(ours.pages)
        theirs = {(r.id, r.name): r for page in self.pages if page not in shared for r in page.rows}
        log = self
        for row in (row for page in ours.pages if page not in shared for row in page.rows):
            if not (same := theirs.get((row.id, row.name))):
                log = log.with_new(row)
            elif not same.won and (row.won or (same.play and row.seconds > same.seconds)):
                log = log.with_row(row)
        return log

    def _folded_pages(self) -> list[Page]:
        """Without the moves of old games, other than starred and recent ones."""
        old, listed = len(self.pages), 0
        while old and listed < GAMES_WITH_MOVES:
            old -= 1
            listed += sum([row.outcome is not Outcome.SEEN for row in self.pages[old].rows])
        spared = {*self.recent, self.previous_id_or_row}

        def folded(row: Row) -> Row:
            return row if Flag.STARRED in row.flags or row.id in spared else row._replace(play="")

        pages = [Page.of(map(folded, p.rows)) if p.has_moves else p for p in self.pages[:old]]
        return [*pages, *self.pages[old:]]
