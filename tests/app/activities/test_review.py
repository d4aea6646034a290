import pytest

from app.coach.analysis import accuracy
from app.commands import BY_SLUG
from app.view.activities import review
from app.view.attributes import rings
from engine.moves import DRAW
from tests.app.rig import Rig, nearly_win, win
from tests.tables import DEAD_END, EASY_DECK, EASY_OPENING, LOST_DEAL, SLIP, SLIPPED, link

AVOIDABLE = "Avoidable: 7♦ to column 2 blocked 7♥, and cut your chance from "


def reviewing(fragment, *before):
    rig = Rig(fragment)
    rig.do(*before, "review")
    rig.let_solver_finish()
    return rig


def summary(rig):
    return rig.field("review-summary")


def ringed(rig, name):
    return [str(owner) for owner, attribute in rings(rig.state) if attribute == name]


def test_it_opens_at_a_sound_move_that_lost_and_calls_it_unlucky():
    rig = reviewing(DEAD_END)
    game = rig.state.own.game
    assert (rig.state.game.cursor, ringed(rig, "data-losing")) == (26, ["5D", "2"])
    assert summary(rig) == "Unlucky: you could not have known that 5♦ to column 2 would lose."
    rig.do("review-on", "draw", "hint")
    assert rig.field("review-position") == "Move 27 of 70 · No longer winnable"
    assert "Solver" not in summary(rig)
    assert not BY_SLUG["show-me"].allowed(rig.state)
    rig.do("escape")
    assert rig.game == game


@pytest.mark.parametrize("undone", [0, 20])
def test_it_opens_at_an_avoidable_loss_and_keeps_the_better_plan_until_asked(undone):
    rig = reviewing(SLIPPED, *["undo"] * undone)
    assert (rig.state.game.cursor, ringed(rig, "data-hint")) == (len(SLIP) - 1, [])
    assert summary(rig).startswith(AVOIDABLE)
    rig.do("better-plan")
    assert summary(rig).startswith("Better: 7♥ to column 2, to turn a card")
    assert ringed(rig, "data-hint") == ["7H", "2"]


def test_a_player_who_has_gone_elsewhere_is_not_taken_to_the_turning_point():
    rig = Rig(SLIPPED)
    rig.do("review")
    rig.seek(3)
    rig.let_solver_finish()
    assert rig.state.game.cursor == 3
    assert len(SLIP) - 1 in {rig.do("key-moment") or rig.state.game.cursor for _ in range(9)}


def test_the_chart_fills_in_as_it_is_worked_out():
    rig, drawn = Rig(SLIPPED), []
    rig.do("review")
    while rig.is_awaited:
        assert rig.field("review-accuracy") == ""
        rig.let_solver_answer()
        drawn.append(review.chart(rig.activity).line.count("M"))
    assert (drawn[0], drawn[-1], len(set(drawn)) > 5) == (0, len(SLIP), True)
    assert "mistake" in [kind for kind, _, _ in review.chart(rig.activity).marks]
    assert 50 < accuracy(rig.activity.analysis.judgements) < 90


def test_a_hint_that_peeked_is_called_risky_and_a_second_try_gets_the_fair_one():
    rig = Rig("#deal=30")
    while not rig.game.won:
        rig.play([rig.hint()])
    rig.do("review")
    rig.let_solver_finish()
    rig.seek((point := rig.activity.analysis.turning_point).moves)
    assert summary(rig).startswith("Risky, though the hidden cards forgave it: ")
    rig.do("try-again")
    assert rig.hint() != point.move


def test_going_back_says_which_it_was():
    rig = Rig(SLIPPED)
    rig.do("rewind")
    rig.let_solver_finish()
    assert rig.notice.startswith(f"Back before move {len(SLIP)}. {AVOIDABLE}")
    assert str(rig.state.cues.hint.move) == "7H>2"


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


def test_a_win_is_judged_though_the_next_deal_comes_at_once():
    rig = Rig("#deal=9")
    rig.play(SLIP)
    win(rig)
    rig.do("new")
    rig.let_background_finish()
    assert [bool(row.accuracy) for row in rig.reopened().rows] == [True, True]


def test_an_old_game_that_is_continued_and_won_is_judged_too():
    rig = Rig()
    nearly_win(rig)
    old = rig.game
    rig.do(*["new", "draw"] * 12)
    rig.on_game("continue-game", old)
    rig.do("finish", "new")
    rig.let_background_finish()
    assert rig.rows[0].accuracy == 100


def test_each_draw_is_spoken_with_its_own_cost():
    rig, said = Rig(link(EASY_DECK)), []
    rig.play([*EASY_OPENING[:12], *[DRAW] * 25])
    rig.do("review")
    for moves in (13, 36, 37):
        rig.seek(moves)
        said.append(rig.said.partition("That cost ")[2])
    assert said == ["", "", "100."]
