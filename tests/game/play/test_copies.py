"""Play from here, which makes a review's copy the player's game."""

import pytest

from game.state.notices import News
from tests.rig import Rig, nearly_win, win
from tests.tables import CHOICE_DECK, link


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
    assert (rig.game.cursor, rig.game.can_redo) == (10, True)
    rig.do("draw")
    old, new = rig.reopened().rows
    assert (old.id, old.game().entries, old.moves) == (game.id, game.entries, 27)
    assert (new.moves, new.help, rig.game.practice) == (11, {"r"}, False)
    assert rig.record().played == 1


def test_the_two_count_as_one_game_whichever_is_won():
    rig = Rig()
    nearly_win(rig)
    games = [rig.game]
    for _ in range(2):
        play_from(rig, rig.game, 26)
        rig.do("redo")
        games.append(rig.game)
    for game in games:
        rig.on_game("continue-game", game)
        rig.do("finish")
        assert rig.game.practice == (game is not games[0])
    assert rig.reopened().figures("played wins streak points") == ["1"] * 4


def test_the_vegas_total_takes_one_stake_for_both():
    rig = Rig(f"{link(CHOICE_DECK)}&rules=vegas")
    rig.play("AH>F D AC>F")
    first = rig.game
    play_from(rig, first, 1)
    rig.do("draw")
    assert rig.field("total") == "-47"
    rig.on_game("continue-game", first)
    assert rig.field("total") == "-47"
    rig.do("draw")
    assert rig.reopened().field("total") == "-42"


def test_todays_deal_resumes_the_one_last_played_in():
    rig = Rig()
    rig.do("play-today", *["draw"] * 9)
    play_from(rig, rig.game, 3)
    rig.do("draw", "new", "play-today")
    assert rig.game.cursor == 4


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
