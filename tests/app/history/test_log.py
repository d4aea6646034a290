from dataclasses import replace

from hypothesis import given

from app.history.log import GAMES_WITH_MOVES, Log
from app.history.pages import ROWS_A_PAGE, Page
from app.history.rows import Flag, Row, checked_row
from app.storage import export
from app.view import your_games
from tests.app.rig import MemoryStorage, Rig, kept, win
from tests.tables import EASY_DECK, games, link
from tools.long_history import long_history, stored


def storage_of(log):
    return MemoryStorage(stored(log))


@given(games())
def test_a_row_holds_all_of_a_game(game):
    row = checked_row(str(Row.of(game)))
    assert (row.game(), row.position()) == (game, game.position)


def test_old_games_are_folded_unless_they_are_starred_or_were_left_lately():
    rig = Rig(storage=storage_of(long_history(GAMES_WITH_MOVES)))
    unfinished, starred, folded = rig.rows[:3]
    rig.on_game("star-game", starred)
    rig.on_game("continue-game", unfinished)
    for _ in range(ROWS_A_PAGE + 1):
        rig.do("new", "draw")
    rig = rig.reopened()
    assert [row.play for row in rig.rows[:3]] == [unfinished.play, starred.play, ""]
    assert rig.rows[2] == folded._replace(play="")
    assert all(row.has_moves for row in rig.rows[-GAMES_WITH_MOVES:])
    listed = your_games.listed(rig.rows[2], rig.state)
    assert listed.texts["note"] == "An older game: only its result is kept."
    assert [command.slug for command in listed.commands] == ["replay-game", "share-game"]


def test_ten_thousand_games_fit_even_with_the_longest_names_and_can_be_exported():
    code = Rig(link(EASY_DECK)).game.deal.name
    pages = [Page.of(r._replace(name=code) for r in p.rows) for p in long_history(10_000).pages]
    storage = storage_of(Log(tuple(pages)))
    assert sum(len(f"klondike:{key}{text}") for key, text in storage.items()) < 1_500_000
    state = Rig(storage=storage).state
    exported = export.decode_export(export.write_export(state, storage))
    assert kept(export.read_export(exported, Rig().state)) == kept(state)


def test_the_export_of_a_full_storage_is_accepted():
    """Folded rows grow most on export, and no browser stores 5.3 million characters."""
    shortest = next(long_history(1).rows())._replace(name="1", grade="", play="")
    page = Page.of([shortest] * ROWS_A_PAGE)
    state = replace(Rig().state, log=Log((page,) * (5_300_000 // len(page.text))))
    assert len(export.write_export(state, MemoryStorage())) < export.LONGEST_EXPORT


def test_to_start_and_to_win_parse_and_write_only_the_last_pages():
    storage = storage_of(long_history(2010))
    before = dict(storage)
    rig = Rig(storage=storage)
    win(rig)
    parsed = [page for page in rig.state.log.pages if "rows" in vars(page)]
    written = [key for key in storage if key.startswith("log:") and key not in before]
    assert (len(parsed) <= 1, len(written)) == (True, 1)


def test_a_star_outlasts_play():
    rig = Rig()
    rig.do("draw")
    rig.on_game("star-game", rig.game)
    rig.do("draw", "new")
    assert (rig.rows[0].moves, Flag.STARRED in rig.rows[0].flags) == (2, True)
