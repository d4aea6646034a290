import json

import pytest

from game.history.log import Log
from game.history.tries import LINES_A_SHEET, Try
from game.learn.rating import rating
from tests.rig import MemoryStorage, Rig, fill
from tools.long_history import stored

MANY = [Try(1_700_000_000_000 + n, str(1 + n % 900), "cm"[n % 2], 1000) for n in range(1200)]


def with_many():
    return Rig(storage=MemoryStorage(stored(Log().with_tries(map(str, MANY)))))


def solve(rig, number):
    rig.wait(1)
    rig.open_link(f"#puzzle={number}")
    rig.play(rig.activity.puzzle.solution)


def puzzles(rig):
    return [each.puzzle for each in rig.reopened().state.log.tries]


def test_a_try_rewrites_only_the_last_sheet():
    rig = with_many()
    before = dict(rig.storage)
    solve(rig, 90)
    assert {key for key in before if before[key] != rig.storage[key]} == {"history", "tries:2"}
    assert rig.reopened().state.log.tries[:-1] == MANY


def test_two_tabs_keep_each_others_even_if_one_could_not_save():
    first = Rig()
    second = Rig(storage=first.storage, seed=1)
    fill(first.storage)
    solve(first, 90)
    first.storage.room = 10**9
    solve(second, 185)
    solve(first, 324)
    assert sorted(puzzles(first)) == ["185", "324", "90"]


def test_a_damaged_sheet_is_set_aside_and_keeps_its_sound_lines():
    storage = with_many().storage
    storage["tries:0"] = storage["tries:0"].replace(" 7 c", " 7 ???")
    rig = Rig(storage=storage)
    assert rig.notice.startswith("Some of your tries at puzzles could not be opened.")
    assert (len(puzzles(rig)), rig.reopened().notice) == (len(MANY) - 1, "")
    assert "unreadable:tries:1" in storage


def test_a_missing_sheet_is_reported():
    storage = with_many().storage
    del storage["tries:2"]
    rig = Rig(storage=storage)
    assert ("They are missing" in rig.notice, len(puzzles(rig))) == (True, 2 * LINES_A_SHEET)


@pytest.mark.parametrize("tries", [["1 2 c"], ["1 2 c 3\n"], [7], "1 2 c 3", ["1 x c 3"]])
def test_an_export_with_an_unsound_try_is_refused(tries):
    data = json.loads(Rig().export())
    data["history"]["tries"] = tries
    rig = Rig()
    rig.offer(json.dumps(data))
    assert rig.notice.startswith("This file cannot be imported.")


def test_words_of_a_later_release_are_kept():
    data = json.loads(Rig().export())
    data["history"]["tries"] = ["5 90 c 560 t42"]
    assert "5 90 c 560 t42" in Rig().add(json.dumps(data)).reopened().export()


def test_a_reset_keeps_them():
    rig = with_many()
    rig.do("reset-statistics")
    assert len(puzzles(rig)) == len(MANY)


def test_the_rating_settles_where_half_of_the_puzzles_are_solved():
    tries = [Try(n, str(n), "cm"[n % 2], 1500) for n in range(200)]
    assert abs(rating(tries) - 1500) < 20
