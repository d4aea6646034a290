from dataclasses import replace
from random import Random

from hypothesis import given

from engine.deals import Kind
from engine.rules import Rules
from game.history.log import Log
from game.history.pages import ROWS_A_PAGE, Page
from game.history.rows import Outcome, Row, checked_row
from game.storage import export
from tests.rig import MemoryStorage, Rig, win
from tests.tables import EASY_DECK, games, link
from tools.long_history import long_history, stored


def storage_of(log):
    return MemoryStorage(stored(log))


@given(games())
def test_a_row_holds_all_of_a_game(game):
    row = checked_row(str(Row.of(game)))
    assert (row.game(), row.position()) == (game, game.position)


def test_a_field_of_a_later_release_outlasts_play_and_a_merge():
    rig = Rig()
    rig.do("draw", "new")
    other = Rig(seed=1).add(rig.export().replace(' D,O2"', ' D,O2,Zwhich-king:17"'))
    other.add(rig.export())
    other.on_game("continue-game", other.rows[0])
    other.do("draw", "new")
    assert str(other.reopened().rows[0]).endswith(" D D,O4,Zwhich-king:17")


def test_the_newest_come_first_however_the_pages_overlap():
    rows = long_history(130).rows()
    log = Log().with_rows(new=Random(0).sample(rows, len(rows)))
    assert list(log.newest_first()) == rows[::-1] == log.rows()[::-1]


def test_the_results_of_ten_thousand_games_fit_the_smallest_storage_with_the_longest_names():
    code = Rig(link(EASY_DECK)).game.deal.name
    rows = [row._replace(name=code).without_moves() for row in long_history(10_000).rows()]
    storage = storage_of(Log().with_rows(new=rows))
    assert sum(len(f"klondike:{key}{text}") for key, text in storage.items()) < 1_500_000


def test_the_export_of_a_full_storage_is_accepted():
    """Folded rows grow most on export, and no browser stores 5.3 million characters."""
    shortest = Row(1, Outcome.UNFINISHED, Rules(1), Kind.SHARED, "")
    page = Page.of([shortest] * ROWS_A_PAGE)
    state = replace(Rig().state, log=Log((page,) * (5_300_000 // len(page.text))))
    assert len(export.write_export(state, {})) < export.LONGEST_EXPORT


def test_to_start_and_to_win_parse_and_write_only_the_last_pages():
    storage = storage_of(long_history(2010))
    Rig(storage=storage)  # A new deal reads the last 300 games.
    before = dict(storage)
    rig = Rig(storage=storage)
    win(rig)
    parsed = [page for page in rig.state.log.pages if "rows" in vars(page)]
    written = [key for key in storage if key.startswith("games:") and storage[key] != before[key]]
    assert (len(parsed), len(written)) == (2, 1)


def test_a_star_outlasts_play():
    rig = Rig()
    rig.do("draw")
    rig.on_game("star-game", rig.game)
    rig.do("draw", "new")
    assert (rig.rows[0].moves, rig.rows[0].starred) == (2, True)
