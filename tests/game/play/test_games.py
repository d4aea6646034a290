from datetime import date

import pytest

from tests.rig import Rig, nearly_win, win


@pytest.mark.parametrize("leave", ["new", "restart", "link"])
def test_the_previous_game_comes_back_whole(leave):
    rig = Rig()
    rig.do("draw", "draw", "undo")
    rig.wait(7)
    game = rig.game
    for _ in range(2):  # A slip of the finger may well be a double tap.
        rig.open_link("#deal=7") if leave == "link" else rig.do(leave)
    assert not rig.game.entries
    assert rig.offers == ["previous", "review-previous"]
    rig = rig.reopened()
    rig.do("previous")
    assert rig.game == game
    rig.do("draw")
    assert rig.record().played == 1


def test_restart_is_a_new_attempt_at_the_same_deal():
    rig = Rig()
    deal = rig.game.deal
    rig.begin_a_game()
    rig.do("restart")
    assert (rig.game.deal, rig.game.position, rig.game.started) == (deal, deal.start, False)
    rig.do("draw")
    assert rig.record().played == 2


def test_a_bad_link_leaves_the_game_and_names_the_cause():
    rig = Rig()
    rig.do("draw")
    reopened = rig.reopened("#deal=0")
    assert reopened.game == rig.game
    assert "from 1 to 4294967295" in reopened.notice


def test_changing_the_draw_mode_never_ends_a_started_game():
    rig = Rig()
    rig.choose("draw", "3")
    assert rig.game.deal.rules.draw == 3
    rig.do("draw")
    game = rig.game
    rig.choose("draw", "1")
    rig.choose("deals", "shuffle")
    assert rig.game == game
    rig.do("new")
    assert (rig.game.deal.rules.draw, rig.game.deal.kind, len(rig.game.deal.name)) == (
        1,
        "shuffle",
        46,
    )


def test_two_slips_lose_no_game():
    rig = Rig()
    rig.do(*["draw"] * 28)
    game = rig.game
    rig.do("new", "draw", "restart")
    rig = rig.reopened()
    rig.on_game("continue-game", game)
    assert rig.game == game


@pytest.mark.parametrize(
    "detour",
    [
        lambda rig: (rig.open_link("#deal=7&moves=D,D"), rig.open_link("#deal=8")),
        lambda rig: (rig.open_link("#deal=7&moves=D,D"), rig.do("restart")),
        lambda rig: (win(rig), rig.do("new")),
    ],
    ids=["two links", "a link and a restart", "a win"],
)
def test_the_way_back_still_leads_to_the_players_own_game_after(detour):
    rig = Rig()
    rig.do("draw")
    game = rig.game
    detour(rig)
    rig.do("previous")
    assert rig.game == game


@pytest.mark.parametrize("source", ["daily", "entered"])
def test_a_deal_that_the_player_chose_outlasts_a_change_of_settings(source):
    rig = Rig("#deal=7")
    if source == "daily":
        rig.play_daily(date(2026, 3, 4), 1)
    game = rig.game
    rig.choose("draw", "3")
    assert rig.game == game


def test_back_to_previous_game_leads_on_to_the_one_before():
    rig = Rig()
    rig.do(*["draw"] * 9, "restart", "draw", "new")
    assert [rig.do("previous") or rig.game.cursor for _ in range(3)] == [1, 9, 1]


@pytest.mark.parametrize("again", ["redo", "finish"])
def test_a_win_that_is_undone_and_made_again_is_the_win_as_recorded(again):
    rig = Rig()
    nearly_win(rig)
    rig.wait(40)
    rig.do("finish", "finish-skip")
    card, won = [rig.field(name) for name in ("won-time", "won-score", "won-note")], rig.game
    rig.do("undo")
    rig.wait(15)
    rig.do(again, "finish-skip")
    assert [rig.field(name) for name in ("won-time", "won-score", "won-note")] == card
    assert (rig.reopened().game, len(rig.rows)) == (won, 1)
