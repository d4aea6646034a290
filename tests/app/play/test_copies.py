"""Play from here, which makes a review's copy the player's game."""

import pytest

from app.state.notices import News
from tests.app.rig import Rig, nearly_win, win


def play_from(rig, game, moves):
    rig.on_game("review-game", game)
    rig.seek(moves)
    rig.do("play-from-here")


@pytest.mark.parametrize("on_table", [True, False])
def test_a_game_that_it_would_cut_stays_whole_in_your_games(on_table):
    rig = Rig()
    nearly_win(rig)
    game = rig.game
    if not on_table:
        rig.do("new")
    play_from(rig, game, 10)
    assert (rig.game.cursor, rig.game.can_redo, rig.record().played) == (10, True, 1)
    rig.do("draw")
    old, new = rig.reopened().rows
    assert (old.id, old.game().entries, old.moves) == (game.id, game.entries, 27)
    assert (new.moves, new.help, rig.game.practice) == (11, "r", False)


@pytest.mark.parametrize("moves", [25, 26, 27])
def test_the_same_game_goes_on_if_nothing_is_cut(moves):
    rig = Rig()
    nearly_win(rig)
    rig.do("undo", "undo")
    game = rig.game
    rig.do("new", "draw")
    live = rig.game
    play_from(rig, game, moves)
    assert (rig.game.id, rig.game.cursor, len(rig.rows)) == (game.id, moves, 2)
    assert rig.state.notice is News.GAME_KEPT
    rig.do("previous")
    assert rig.game == live


def test_a_game_that_another_tab_has_played_on_is_not_cut_back_to_the_copy():
    rig = Rig()
    rig.do("draw", "draw", "review")
    rig.reopened().do("draw", "draw")
    rig.do("play-from-here", "draw")
    assert [row.moves for row in rig.reopened().rows] == [4, 3]


def test_from_a_won_game_it_is_practice_and_the_win_stands():
    rig = Rig()
    win(rig)
    rig.do("finish-skip")
    (row,) = rig.rows
    play_from(rig, rig.game, 27)
    assert rig.state.notice is News.ALREADY_WON
    rig.do("finish")
    assert (rig.rows[0], rig.rows[1].won, rig.state.log.points) == (row, True, 1)
