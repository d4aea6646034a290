import pytest

from engine.game import Help
from solver import solve
from tests.rig import Rig, kept
from tests.tables import SLIP, link
from tools.bench.lessons import careful_game


def trying():
    """The player's own game has 67 moves, of which the 55th lost it."""
    rig = Rig("#deal=9")
    rig.play(SLIP)
    rig.do(*["draw"] * 12, "review")
    rig.let_solver_finish()
    rig.do("try-again")
    return rig


def stage(rig):
    rig.let_solver_finish()
    return rig.field("coach-title")


def test_it_is_played_on_a_copy_and_says_whether_the_player_has_found_better():
    rig = trying()
    own = rig.state.own.game
    assert (own.cursor, rig.game.cursor) == (67, 54)
    rig.play(SLIP[-1:])
    assert (stage(rig), rig.state.shown_by_activity.outcome) == ("Not yet.", "missed")
    assert rig.field("coach-words") == "7♦ onto 8♠ took the place that 7♥ needed."
    rig.do("try-again")
    rig.play("7H>2")
    assert (rig.field("coach-title"), rig.state.takes_moves) == ("Judging your moves…", False)
    assert (stage(rig), rig.state.shown_by_activity.outcome) == ("Well found!", "solved")
    assert rig.field("coach-words") == "You turned a card by playing 7♥. The game can still be won."
    assert rig.reopened().game == own


def test_done_leads_back_to_the_review_at_the_same_move_and_then_to_the_game():
    rig, seen = trying(), []
    for command in ("draw", "done", "done"):
        rig.do(command)
        seen.append((rig.state.activity_name, rig.game.cursor))
    assert seen == [("attempt", 55), ("review", 54), ("game", 67)]


def test_undo_goes_back_to_its_start_and_no_further():
    rig = trying()
    rig.play(SLIP[-1:])
    stage(rig)
    for _ in range(3):
        rig.press("ctrl+z")
    assert (rig.game.cursor, stage(rig)[:8], rig.state.own.game.cursor) == (54, "Look for", 67)


def test_escape_clears_a_selection_before_it_leaves():
    rig = trying()
    rig.choose("tap", "select")
    rig.tap(rig.game.position.source_of(SLIP[-1].card), "7D")
    names = [rig.do("escape") or rig.state.activity_name for _ in range(2)]
    assert names == ["attempt", "review"]


@pytest.mark.parametrize("move", ["draw", "attempt-hint"])
def test_a_try_at_an_old_win_leaves_the_live_game_the_streak_and_the_list(move):
    rig = Rig("#deal=1")
    rig.play(solve(rig.game.position, 60).moves)
    rig.do("finish-skip")
    won = rig.game
    rig.let_background_finish()
    rig.do("new", "draw", "draw", "draw")
    before = kept(rig.state)
    rig.on_game("review-game", won)
    rig.let_solver_finish()
    rig.do("try-again", move)
    rig.let_solver_finish()
    assert (rig.state.activity_name, rig.record().streak) == ("attempt", 1)
    assert kept(rig.reopened().state) == before


def test_play_from_here_keeps_both_the_game_and_the_better_way():
    rig = trying()
    rig.play("7H>2")
    stage(rig)
    rig.do("play-from-attempt")
    assert [row.moves for row in rig.reopened().rows] == [67, 55]
    assert (rig.state.is_in_play, Help.REVIEW in rig.game.help) == (True, True)


def following_hints(draw, number):
    start, moves = careful_game(draw, number)
    rig = Rig(link(start.dealing_order(), draw, moves))
    rig.do("review")
    rig.let_solver_finish()
    lessons = rig.activity.study.lessons
    rig.do("try-again")
    while rig.state.takes_moves:
        rig.play([rig.hint()])
    return rig, lessons


def test_it_leads_to_the_next_lesson():
    rig, lessons = following_hints(1, 13)
    stage(rig)
    rig.do("next-lesson")
    assert rig.activity.lesson == lessons[1]


def test_a_sound_way_that_loses_on_this_deal_is_not_called_well_found():
    rig, lessons = following_hints(1, 98)
    assert (lessons[0].better_wins, stage(rig)) == (False, "That turns a card.")
    assert not rig.shows("can-play-on")
