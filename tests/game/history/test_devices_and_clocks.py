"""A record is a function of the log alone, whatever is on the table and whatever a clock says."""

import json
import re

import pytest

from engine.moves import DRAW
from game.learn.rating import rating
from game.storage import handover
from tests.rig import FIXTURES, Rig, nearly_win, sample_save, win

HOUR, YEAR = 3_600_000, 365 * 86_400_000


def with_a_streak(wins, seed=0):
    rig = Rig(seed=seed)
    for _ in range(wins):
        win(rig)
        rig.wait(5)
    return rig


def test_a_game_that_is_begun_after_a_win_ends_the_streak_on_neither_device_until_it_is_left():
    here, there = with_a_streak(1), Rig(seed=1000)
    there.do("draw", "new")
    here.do("new")
    here.begin_a_game()
    there.add(here.export()), here.add(there.export())
    assert here.figures("played streak") == there.figures("played streak") == ["2", "1"]
    here.do("new")
    assert here.figures("streak") == there.add(here.export()).figures("streak") == ["0"]
    here.do("previous")
    assert here.figures("streak") == there.add(here.export()).figures("streak") == ["1"]


@pytest.mark.parametrize("moves", [2, 30])
@pytest.mark.parametrize("is_of_the_last_release", [False, True])
def test_the_game_on_another_devices_table_ends_no_streak(moves, is_of_the_last_release):
    here, there = with_a_streak(3), Rig(seed=1000)
    there.play([DRAW] * moves)
    file = re.sub(",O1", "", there.export()) if is_of_the_last_release else there.export()
    assert here.add(file).figures("played streak") == ["4", "3"]


def test_a_slip_is_no_game_played():
    rig = with_a_streak(3)
    nearly_win(rig)
    rig.do("restart", "draw", "previous")
    assert rig.figures("played streak") == ["4", "3"]
    rig.do("finish")
    assert rig.reopened().figures("played wins streak") == ["4", "4", "4"]


def test_a_game_is_no_slip_for_having_its_moves_undone_or_deleted():
    rig = with_a_streak(1)
    rig.do("new")
    rig.begin_a_game()
    rig.do(*["undo"] * 5, "new")
    assert rig.figures("played streak") == ["2", "0"]
    rig.on_game("delete-game", rig.rows[-1])
    assert rig.figures("played streak") == ["2", "0"]


@pytest.mark.parametrize("by_link", [True, False])
def test_a_game_comes_back_where_it_was_last_played_with_the_rest_under_redo(by_link):
    def send(source, target):
        target.open_link(handover.write_link(source.state)) if by_link else None
        target.offer(source.export()) if not by_link else None
        said = target.asked
        target.do("import")
        return said

    here, there = Rig("#deal=9"), Rig(seed=1000)
    here.play("AD>F QD>2 D D D")
    here.wait(20)
    send(here, there)
    here.wait(40)
    there.wait(3)
    there.do("undo", "undo", "undo", "draw")
    assert re.search("will stand as it does in the (link|file)", " ".join(send(there, here)))
    assert (here.game.cursor, len(here.game.entries), here.game.seconds) == (3, 5, 60)
    assert (len(here.rows), here.reopened().game.cursor) == (1, 3)
    here.do("redo", "redo", "draw")
    send(here, there)
    assert there.game.cursor == 6


def test_a_game_that_lay_idle_longer_does_not_take_back_the_moves_made_elsewhere():
    here = Rig("#deal=9")
    here.play("AD>F QD>2")
    there = Rig(seed=1000).add(here.export())
    here.wait(600)
    there.play("D D D")
    assert here.add(there.export()).game.cursor == 5


@pytest.mark.parametrize("moves", [1, 30])
def test_games_count_in_the_order_played_after_a_clock_is_put_back(moves):
    rig = Rig()
    rig.date += YEAR
    rig.play([DRAW] * moves)
    rig.date -= YEAR
    for _ in range(3):
        win(rig)
        rig.wait(5)
    assert rig.figures("streak") == Rig(seed=1).add(rig.export()).figures("streak") == ["3"]
    newest = list(rig.state.log.newest_first())
    assert ([row.won for row in newest], newest[0].begun < rig.date) == ([True] * 3 + [False], True)


def test_a_hint_stays_the_first_try_after_a_clock_is_put_back():
    rig = Rig("#puzzle=91")
    rig.do("attempt-hint", "done")
    hinted, rig.date = rating(rig.state.log.tries), rig.date - HOUR
    rig.open_link("#puzzle=91")
    rig.play(rig.activity.puzzle.solution)
    assert [each.result for each in rig.state.log.tries] == ["h", "c"]
    assert rating(rig.state.log.tries) == hinted < 900


def test_a_reset_elsewhere_is_said_to_take_each_game_once():
    here = with_a_streak(5)
    nearly_win(here)
    there = Rig(seed=1000).add(here.export())
    there.wait(9)
    here.do("finish"), there.do("finish")
    there.add(here.export()), here.add(there.export())
    assert (len(here.rows), here.figures("played")) == (7, ["6"])
    there.do("reset-statistics")
    here.offer(there.export())
    assert "takes out of your statistics: 6." in here.asked[1]


def test_the_last_releases_save_keeps_its_open_game_open():
    stored = Rig(storage=sample_save(4))
    exported = Rig().add((FIXTURES / "export-v4.json").read_text())
    game = json.loads(sample_save(4)["game"])["row"]
    for rig in (stored, exported):
        assert [str(row)[:15] for row in rig.rows if row.is_open] == [game[:15]]


def hand_over(source, target):
    target.open_link(handover.write_link(source.state))
    target.do("import")


def exchanged(here, there):
    there.add(here.export()), here.add(there.export())
    assert here.figures("played streak") == there.figures("played streak")
    return here.figures("played streak")


def test_a_long_game_is_no_slip_for_being_taken_back_to_its_start_and_played_otherwise():
    rig = with_a_streak(2)
    rig.open_link("#deal=9")
    rig.play([DRAW] * 20)
    rig.do(*["undo"] * 20)
    rig.play("AD>F")
    rig.do("new")
    assert rig.figures("played streak") == ["3", "0"]


def test_a_slip_on_one_device_does_not_count_in_place_of_the_long_game_on_another():
    here, there = with_a_streak(2), Rig(seed=1000)
    here.open_link("#deal=9")
    here.play("D")
    hand_over(here, there)
    here.play([DRAW] * 20)
    there.wait(600)
    there.play("AD>F")
    there.wait(600)
    here.do("new"), there.do("new")
    assert exchanged(here, there) == ["3", "0"]


@pytest.mark.parametrize(("is_left_by_sender", "streak"), [(True, "2"), (False, "0")])
def test_a_game_that_was_handed_over_ends_a_streak_when_its_receiver_leaves_it(
    is_left_by_sender, streak
):
    here, there = with_a_streak(2), Rig(seed=1000)
    here.open_link("#deal=9")
    here.play("AD>F QD>2 D D D")
    hand_over(here, there)
    there.play("" if is_left_by_sender else "D D")
    (here if is_left_by_sender else there).do("new")
    assert exchanged(here, there) == ["3", streak]


def test_an_undo_on_the_sender_does_not_take_back_the_moves_made_since_the_handover():
    here, there = Rig("#deal=9"), Rig(seed=1000)
    here.play("AD>F QD>2 D")
    hand_over(here, there)
    here.do("undo")
    there.play("9C>4 D QS>3 D 6C>6 5D>6")
    assert there.add(here.export()).game.cursor == here.add(there.export()).game.cursor == 9
