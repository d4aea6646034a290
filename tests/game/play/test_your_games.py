from dataclasses import replace

import pytest

from app.view import your_games
from app.view.your_games import Filter
from engine.game import Help
from game.commands import Command
from game.state import Phase
from game.state.dialogs import Dialog
from game.state.events import Sharing
from game.state.notices import News
from tests.rig import Rig, kept, nearly_win, win


def listed(rig, wanted=Filter.ALL):
    return [row.id for row in your_games.rows(rig.state.history, wanted)]


def left_game(rig):
    rig.do("new", "draw", "draw", "draw", "undo")
    rig.wait(7)
    game = rig.game
    rig.do("new")
    return game


def test_the_list_is_newest_first_and_can_be_filtered():
    rig = Rig()
    first = left_game(rig).id
    win(rig)
    second = rig.game.id
    rig.on_game("star-game", third := left_game(rig))
    rig.do("hint", "new")
    rig = rig.reopened()
    assert [listed(rig, wanted) for wanted in Filter] == [
        [third.id, second, first],
        [third.id, first],
        [second],
        [third.id],
    ]


def test_any_game_continues_with_its_clock_and_its_undone_moves():
    rig = Rig()
    games = [left_game(rig) for _ in range(3)]
    for game in games:
        rig = rig.reopened()
        rig.on_game("continue-game", game)
        assert (rig.game, rig.game.seconds, rig.game.can_redo) == (game, 7, True)
    assert len(rig.rows) == 3


def test_replay_is_a_new_game_and_share_leaves_the_table_alone():
    rig = Rig()
    game = left_game(rig)
    on_table = rig.game
    rig.on_game("share-game", game)
    assert (Sharing(game) in rig.steps[-1].events, rig.game) == (True, on_table)
    rig.on_game("replay-game", game)
    rig.do("draw")
    assert (rig.game.deal, [row.moves for row in rig.rows]) == (game.deal, [2, 1])


@pytest.mark.parametrize("on_table", [False, True])
def test_a_deleted_game_can_be_had_back(on_table):
    rig = Rig()
    game = left_game(rig)
    if on_table:
        rig.do("previous")
    (row,) = rig.rows
    rig.on_game("delete-game", game)
    assert (listed(rig.reopened()), rig.game.id) == ([], 0)
    assert row.play not in str(rig.storage)
    rig.on_game("restore-game", game)
    if not on_table:
        rig.on_game("continue-game", game)
    assert rig.game == game


def test_a_game_that_cannot_be_replayed_says_why():
    rig = Rig()
    game = left_game(rig)
    broken = rig.rows[0]._replace(play="1 0 0 KS>F")
    rig.session.state = replace(rig.state, log=rig.state.log.with_row(broken))
    rig.on_game("continue-game", game)
    assert rig.notice.startswith("This game cannot be opened. At move 1")


def test_done_returns_from_a_review_to_where_the_player_was():
    rig = Rig()
    win(rig)
    won = rig.game
    rig.do("new", "draw", "pause")
    rig.session.do(Command.OPEN_DIALOG, Dialog.GAMES)
    before = kept(rig.state)
    rig.on_game("review-game", won)
    rig.do("review-back", "review-back")
    assert (rig.game.cursor, rig.state.dialogs) == (won.cursor - 2, ())
    assert kept(rig.reopened().state) == before
    rig.do("done")
    assert (kept(rig.state), rig.state.phase) == (before, Phase.PAUSED)
    assert rig.state.dialogs == (Dialog.GAMES,)


def test_reviewing_the_game_just_left_keeps_the_new_deal_and_the_records():
    rig = Rig()
    left_game(rig)
    dealt, figures = rig.game, rig.figures("played streak recent")
    rig.do("review-previous", "review-back", "done")
    assert (rig.game, rig.figures("played streak recent")) == (dealt, figures)


def test_the_review_that_a_links_notice_offers_is_of_the_linked_game():
    rig = Rig()
    rig.do("draw")
    rig.open_link("#deal=7&moves=D,D")
    assert rig.offers == ["previous", "review"]


@pytest.mark.parametrize("stop", ["done", "escape", "take-over"])
def test_show_me_leaves_a_win_as_it_was(stop):
    rig = Rig()
    win(rig)
    rig.let_background_finish()
    (row,) = rig.rows
    rig.do("review")
    rig.seek(10)
    rig.let_solver_finish()
    rig.do("show-me")
    rig.let_solver_finish()
    rig.do("show-next", "show-next")
    assert rig.game.cursor == 12
    rig.do(stop)
    assert rig.reopened().rows == [row]
    assert rig.game.won == (stop != "take-over")


def test_show_me_leaves_the_players_game_where_it_was_but_no_longer_unaided():
    rig = Rig()
    nearly_win(rig)
    game = rig.game
    rig.do("show-me-confirmed")
    rig.let_solver_finish()
    rig.do("show-next", "show-next", "done")
    assert (rig.game, rig.state.is_in_play) == (game.helped_by(Help.SHOW_ME), True)


def test_another_way_of_playing_a_won_game_is_practice_and_says_so():
    rig = Rig()
    win(rig)
    rig.do("undo", "draw")
    assert (rig.game.practice, rig.state.notice) == (True, News.ALREADY_WON)
    assert [row.won for row in rig.rows] == [True, False]


def test_a_review_goes_on_while_another_tab_only_saves_its_clock():
    rig = Rig()
    old = left_game(rig)
    rig.do("draw")
    rig.on_game("review-game", old)
    other = rig.reopened()
    other.wait(5)
    other.session.set_visible(False)
    rig.do("review-back")
    assert (rig.game.cursor, rig.game.id, rig.state.own.game.seconds) == (1, old.id, 5)


def test_a_move_brings_back_a_game_that_another_tab_has_deleted():
    rig = Rig()
    old = left_game(rig)
    rig.on_game("review-game", old)
    rig.reopened().on_game("delete-game", old)
    rig.do("play-from-here", "draw", "new")
    assert [row.moves for row in your_games.rows(rig.state.log, Filter.ALL)] == [3]
