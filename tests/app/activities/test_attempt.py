import pytest

from app.commands import command_for_key
from app.view import panels
from engine.game import Help
from tests.app.rig import Rig, kept
from tests.tables import SLIP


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
    return rig.field("attempt-stage")


def test_it_is_played_on_a_copy_and_says_whether_the_player_has_found_better():
    rig = trying()
    own = rig.state.own.game
    assert (own.cursor, rig.game.cursor) == (67, 54)
    rig.play(SLIP[-1:])
    assert stage(rig) == "Not yet: that gives away too much."
    rig.do("try-again")
    rig.play("7H>2")
    assert (rig.field("attempt-stage"), rig.state.takes_moves) == ("Judging your moves…", False)
    assert stage(rig).startswith("Well found!")
    assert rig.reopened().game == own


def test_done_leads_back_to_the_review_at_the_same_move_and_then_to_the_game():
    rig, seen = trying(), []
    for command in ("draw", "done", "done"):
        rig.do(command)
        seen.append((panels.activity_name(rig.state), rig.game.cursor))
    assert seen == [("attempt", 55), ("review", 54), ("game", 67)]


def test_undo_goes_back_to_its_start_and_no_further():
    rig = trying()
    rig.play(SLIP[-1:])
    stage(rig)
    for _ in range(3):
        rig.session.do(command_for_key("ctrl+z", rig.state))
    assert (rig.game.cursor, stage(rig)[:8], rig.state.own.game.cursor) == (54, "Look for", 67)


def test_escape_clears_a_selection_before_it_leaves():
    rig = trying()
    rig.choose("tap", "select")
    rig.tap(rig.game.position.source_of(SLIP[-1].card), "7D")
    names = [rig.do("escape") or panels.activity_name(rig.state) for _ in range(2)]
    assert names == ["attempt", "review"]


@pytest.mark.parametrize("move", ["draw", "attempt-hint"])
def test_a_try_at_an_old_win_leaves_the_live_game_the_streak_and_the_list(move):
    rig = Rig("#deal=30")
    while not rig.game.won:
        rig.play([rig.hint()])
        rig.do("finish-skip")
    won = rig.game
    rig.let_background_finish()
    rig.do("new", "draw", "draw", "draw")
    before = kept(rig.state)
    rig.on_game("review-game", won)
    rig.let_solver_finish()
    rig.seek(rig.activity.analysis.turning_point.moves)
    rig.do("try-again", move)
    rig.let_solver_finish()
    assert (panels.activity_name(rig.state), rig.record().streak) == ("attempt", 1)
    assert kept(rig.reopened().state) == before


def test_play_from_here_keeps_both_the_game_and_the_better_way():
    rig = trying()
    rig.play("7H>2")
    stage(rig)
    rig.do("play-from-attempt")
    assert [row.moves for row in rig.reopened().rows] == [67, 55]
    assert (rig.state.is_in_play, Help.REVIEW in rig.game.help) == (True, True)
