import pytest

from tests.app.rig import Rig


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
    assert rig.state.records.modes[1].played == 1


def test_restart_is_a_new_attempt_at_the_same_deal():
    rig = Rig()
    deal = rig.game.deal
    rig.do("draw", "restart")
    assert (rig.game.deal, rig.game.position, rig.game.started) == (deal, deal.start, False)
    rig.do("draw")
    assert rig.state.records.modes[1].played == 2


def test_a_bad_link_leaves_the_game_and_names_the_cause():
    rig = Rig()
    rig.do("draw")
    reopened = rig.reopened("#deal=0")
    assert reopened.game == rig.game
    assert "from 1 to 4294967295" in reopened.notice


def test_changing_the_draw_mode_never_ends_a_started_game():
    rig = Rig()
    rig.choose("draw", "3")
    assert rig.game.deal.draw == 3
    rig.do("draw")
    game = rig.game
    rig.choose("draw", "1")
    rig.choose("deals", "shuffle")
    assert rig.game == game
    rig.do("new")
    assert (rig.game.deal.draw, rig.game.deal.kind, len(rig.game.deal.name)) == (1, "shuffle", 46)
