import pytest

from app.commands import Command
from app.state.modes import Playing
from app.view import panels, review
from app.view.attributes import rings
from tests.app.rig import Rig, win
from tests.tables import DEAD_END, LOST_DEAL, SLIP, SLIPPED

AVOIDABLE = "Avoidable: 7♦ to column 2 blocked 7♥, and cut your chance from "


def reviewing(fragment, *before):
    rig = Rig(fragment)
    rig.do(*before, "review")
    rig.let_solver_finish()
    return rig


def summary(rig):
    return panels.fields(rig.state)["review-summary"]


def ringed(rig, name):
    return [str(owner) for owner, attribute in rings(rig.state) if attribute == name]


def test_it_opens_at_a_sound_move_that_lost_and_calls_it_unlucky():
    rig = reviewing(DEAD_END)
    game = rig.state.own.game
    assert (rig.state.shown.cursor, ringed(rig, "data-losing")) == (26, ["5D", "2"])
    assert summary(rig) == "Unlucky: you could not have known that 5♦ to column 2 would lose."
    rig.do("review-on", "draw", "hint")
    assert panels.fields(rig.state)["review-position"] == "Move 27 of 70 · No longer winnable"
    assert "Solver" not in summary(rig)
    assert not Command.SHOW_ME.allowed(rig.state)
    rig.do("escape")
    assert rig.game == game


@pytest.mark.parametrize("undone", [0, 20])
def test_it_opens_at_an_avoidable_loss_and_keeps_the_better_plan_until_asked(undone):
    rig = reviewing(SLIPPED, *["undo"] * undone)
    assert (rig.state.shown.cursor, ringed(rig, "data-hint")) == (len(SLIP) - 1, [])
    assert summary(rig).startswith(AVOIDABLE)
    rig.do("better-plan")
    assert summary(rig).startswith("Better: 7♥ to column 2, to turn a card")
    assert ringed(rig, "data-hint") == ["7H", "2"]


def test_a_player_who_has_gone_elsewhere_is_not_taken_to_the_turning_point():
    rig = Rig(SLIPPED)
    rig.do("review")
    rig.session.do(Command.REVIEW_SEEK, 3)
    rig.let_solver_finish()
    assert rig.state.shown.cursor == 3
    assert len(SLIP) - 1 in {rig.do("key-moment") or rig.state.shown.cursor for _ in range(9)}


def test_the_chart_fills_in_as_it_is_worked_out():
    rig, drawn = Rig(SLIPPED), []
    rig.do("review")
    while not rig.job.is_background:
        assert panels.fields(rig.state)["review-accuracy"] == ""
        rig.let_solver_answer()
        drawn.append(review.chart(rig.state).line.count("M"))
    assert (drawn[0], drawn[-1], len(set(drawn)) > 5) == (0, len(SLIP), True)
    assert "mistake" in [kind for kind, _, _ in review.chart(rig.state).marks]
    assert 50 < rig.state.findings.analysis.accuracy < 90


def test_try_again_says_whether_the_player_has_found_better():
    rig = reviewing(SLIPPED)
    rig.do("try-again")
    assert (rig.state.mode, rig.game.cursor) == (Playing(), len(SLIP) - 1)
    rig.play(SLIP[-1:])
    rig.let_solver_finish()
    assert (rig.notice, rig.offers) == ("Not yet: that gives away too much.", ["try-again"])
    rig.do("try-again")
    rig.play("7H>2")
    rig.let_solver_finish()
    assert rig.notice.startswith("Well found!")


def test_a_second_try_ends_when_it_is_undone_past():
    rig = reviewing(SLIPPED)
    rig.do("try-again")
    assert panels.visible(rig.state)["trying"]
    rig.do("undo", "redo")
    assert not panels.visible(rig.state)["trying"]


def test_a_hint_that_peeked_is_called_risky_and_a_second_try_gets_the_fair_one():
    rig = Rig("#deal=30")
    while not rig.game.won:
        rig.play([rig.hint()])
    rig.do("review")
    rig.let_solver_finish()
    rig.session.do(Command.REVIEW_SEEK, (point := rig.state.findings.analysis.turning_point).moves)
    assert summary(rig).startswith("Risky, though the hidden cards forgave it: ")
    rig.do("try-again")
    assert rig.hint() != point.move


def test_going_back_says_which_it_was():
    rig = Rig(SLIPPED)
    rig.do("rewind")
    rig.let_solver_finish()
    assert rig.notice.startswith(f"Back before move {len(SLIP)}. {AVOIDABLE}")
    assert str(rig.state.playing.hint.move) == "7H>2"


def test_a_deal_that_could_not_be_won_is_unlucky():
    assert summary(reviewing(f"{LOST_DEAL}&moves=D")).startswith("Unlucky: ")


def test_accuracy_is_kept_for_a_game_won_or_left_and_dropped_if_it_goes_on():
    rig = Rig()
    win(rig)
    rig.let_background_finish()
    rig.open_link("#deal=9")
    rig.play(SLIP)
    rig.do("new")
    rig.let_background_finish()
    won, left = (int(row.accuracy) for row in rig.reopened().rows)
    assert (won, 50 < left < 90) == (100, True)
    assert rig.figures("accuracy") == [f"{(won + left) / 200:.0%}"]
    rig.do("previous", "new")
    assert rig.rows[1].accuracy
    rig.do("previous", "draw", "new")
    assert not rig.rows[1].accuracy
