from datetime import date

from app.view import panels
from game.state import Dialog
from tests.rig import Rig
from tests.tables import LOST_DEAL, SLIP, SLIP_DEAL


def label(rig):
    return [panels.fields(rig.state)[name] for name in ("deal-label", "deal-note")]


def test_a_deal_is_winnable_with_a_grade_or_it_is_a_shuffle():
    rig = Rig()
    assert label(rig) == ["Draw 1 · Easy", "Winnable deal"]
    rig.choose("deals", "shuffle")
    rig.let_background_finish()
    assert label(rig) == ["Draw 1", "Any shuffle · No promises"]


def test_a_deal_from_elsewhere_is_graded_as_the_bank_would_grade_it_and_keeps_that():
    rig = Rig()
    rig.choose("difficulty", "medium")
    rig = Rig(f"#deal={rig.game.deal.name}")
    rig.do("draw")
    assert label(rig) == ["Draw 1", "Checking…"]
    rig.let_background_finish()
    assert label(rig) == ["Draw 1 · Medium", "Winnable deal"]
    assert label(rig.reopened())[0] == "Draw 1 · Medium"
    rig.do("new")
    assert rig.reopened().rows[0].grade == "medium"


def test_todays_deal_is_offered_between_games_and_the_challenge_has_its_grade_beforehand():
    rig = Rig()
    assert (rig.shows("today"), rig.field("today-name")) == (True, "Today's easy deal")
    rig.do("draw")
    assert not rig.shows("today")
    rig.give("open-dialog", Dialog.CHOOSE)
    rig.let_background_finish()
    _, grade = rig.field("today-challenge").split(" · ")
    rig.do("play-today-as-chosen")
    assert (rig.game.deal.day, label(rig)[0]) == (date(2027, 1, 15), f"Daily · Draw 1 · {grade}")


def test_an_unwinnable_deal_has_no_grade_and_its_code_is_not_in_the_bar():
    rig = Rig(LOST_DEAL)
    rig.let_background_finish()
    assert label(rig) == ["Draw 3", "Unwinnable deal"]
    assert not rig.shows("numbered")


def test_no_promise_stands_above_a_loss_but_none_gives_a_loss_away():
    rig = Rig(f"#deal={SLIP_DEAL.name}")
    rig.play(SLIP)
    rig.let_background_finish()
    assert label(rig)[1] == "Winnable deal"
    rig.hint()
    rig.do("draw")
    assert (rig.shows("lost"), label(rig)[1]) == (True, "")
