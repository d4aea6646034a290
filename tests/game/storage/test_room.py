"""A storage that is nearly full, or full."""

from app.view import your_games
from tests.rig import MemoryStorage, Rig, fill, sample_save, win
from tools.long_history import long_history, stored


def with_history(games):
    return Rig(storage=MemoryStorage(stored(long_history(games))))


def results(rig):
    return [row.without_moves() for row in rig.rows]


def used(rig):
    return sum(map(len, rig.storage.values()))


def make_full(rig):
    rig.storage.pop("deals", None)
    fill(rig.storage)


def test_moves_are_kept_while_there_is_room():
    rig = with_history(600)
    win(rig)
    assert all(row.has_moves for row in rig.reopened().rows)


def test_the_oldest_games_are_folded_unless_they_are_starred_or_were_left_lately():
    rig = with_history(200)
    unfinished, starred = rig.rows[:2]
    rig.on_game("star-game", starred)
    rig.on_game("continue-game", unfinished)
    rig.do("new")
    before = results(rig)
    make_full(rig)
    rig.do("draw", "draw")
    folded = [row for row in rig.reopened().rows if not row.play]
    assert (folded, results(rig)[:-1]) == (before[2 : 2 + len(folded)], before)
    assert rig.notice == (
        f"Storage ran short, so {len(folded)} old games now keep only their results. "
        "Export now to keep their moves in a file. Starred games always keep their moves."
    )
    assert (rig.state.saving, 1 < len(folded) < 10) == (True, True)
    listed = your_games.listed(folded[0], rig.state)
    assert listed.texts["note"] == "An older game: only its result is kept."
    assert [command.slug for command in listed.commands] == ["replay-game", "share-game"]


def test_nothing_is_folded_in_vain():
    rig = with_history(60)
    rig.storage.room = 0
    rig.do("draw")
    assert (rig.state.saving, rig.offers) == (False, ["export", "list-games"])
    assert all(row.has_moves for row in (*rig.rows, *rig.reopened().rows))


def test_an_import_folds_the_oldest_games_of_both_and_drops_no_result():
    rig, newer = with_history(100), long_history(300, first=1_750_000_000_000)
    text = Rig(storage=MemoryStorage(stored(newer))).export()
    fill(rig.storage, leaving=60_000)
    rig.offer(text)
    assert rig.asked[1].endswith("the oldest games may keep only their results.")
    rig.do("import")
    assert rig.notice.startswith("Imported. Storage ran short, so ")
    kept_moves = [bool(row.play) for row in rig.reopened().rows]
    assert (len(kept_moves), kept_moves, kept_moves[-100]) == (400, sorted(kept_moves), True)


def test_an_export_gives_folded_games_their_moves_back():
    rig = with_history(60)
    text, rows = rig.export(), rig.rows
    make_full(rig)
    rig.do("draw")
    rig.storage.room = 10**6
    rig.offer(text)
    assert "Games that get their moves back: " in rig.asked[1]
    assert rig.rows[:-1] != rows == rig.add(text).rows[:-1]


def test_deleting_even_the_shortest_game_frees_room_in_a_full_storage():
    rig = Rig()
    for _ in range(3):
        rig.do("new", "draw")
    rig.do("new")
    for row in rig.rows:
        make_full(rig)
        rig.on_game("delete-game", row)
        assert (rig.state.saving, used(rig) < rig.storage.room) == (True, True)
    assert rig.reopened().rows == rig.rows
    assert [row.deleted for row in rig.rows] == [True] * 3


def test_deleting_the_game_on_the_table_frees_room_in_a_full_storage():
    rig = Rig()
    rig.play("D " * 40)
    make_full(rig)
    rig.on_game("delete-game", rig.game)
    assert (rig.state.saving, rig.reopened().rows[0].deleted) == (True, True)


def test_deleting_is_the_way_out_when_all_else_is_starred():
    rig = with_history(5)
    for row in rig.rows:
        rig.on_game("star-game", row)
    make_full(rig)
    rig.play("D " * 9)
    assert not rig.state.saving
    rig.on_game("delete-game", rig.rows[1])
    assert (rig.state.saving, rig.reopened().game.cursor) == (True, 9)


def test_another_tab_does_not_bring_folded_moves_back():
    rig = with_history(60)
    other = rig.reopened()
    make_full(rig)
    rig.do("draw")
    other.do("draw")
    assert (other.state.notice, other.rows[:-1]) == (None, rig.rows[:-1])


def test_deleting_is_the_way_out_for_an_upgrade_without_room():
    fill(storage := sample_save("3-resets"))
    rig = Rig(storage=storage)
    games = len(rig.rows)
    for row in [row for row in rig.rows if row.won and not row.starred]:
        rig.on_game("delete-game", row)
    rig.do("redo")
    again = rig.reopened()
    assert (again.state.saving, again.game.cursor, len(again.rows)) == (True, 7, games)
    assert not [key for key in storage if key.startswith("log:")]


def test_a_storage_that_has_no_room_for_a_reserve_warns_at_each_start():
    storage = MemoryStorage(stored(long_history(3)))
    fill(storage, leaving=30_000)
    rig = Rig(storage=storage)
    assert rig.notice.startswith("Storage is nearly full")
    assert rig.reopened().notice == rig.notice
    assert not with_history(3).notice
