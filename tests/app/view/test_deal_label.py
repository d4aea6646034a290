import pytest

from app.view import panels
from tests.app.rig import Rig
from tests.tables import LOST_DEAL, SLIP, SLIP_DEAL


def label(rig):
    return [panels.fields(rig.state)[name] for name in ("deal-label", "deal-note")]


@pytest.mark.parametrize("seed", range(3))
def test_a_newcomer_gets_easy_deals_until_the_first_move(seed):
    rig = Rig(seed=seed)
    assert label(rig) == ["Draw 1 · Easy", "No luck needed"]
    rig.choose("draw", "3")
    assert label(rig) == ["Draw 3 · Easy", "No luck needed"]
    rig.do("draw")
    assert len({rig.game.deal.grade for _ in range(12) if not rig.do("new")}) > 1


def test_a_deal_from_elsewhere_is_graded_as_the_bank_would_grade_it():
    rig = Rig()
    rig.choose("difficulty", "medium")
    rig = Rig(f"#deal={rig.game.deal.name}")
    assert label(rig) == ["Draw 1", "Checking…"]
    rig.let_background_finish()
    assert label(rig) == label(rig.reopened()) == ["Draw 1 · Medium", "No luck needed"]


def test_an_unwinnable_deal_has_no_grade_and_its_code_is_not_in_the_bar():
    rig = Rig(LOST_DEAL)
    rig.let_background_finish()
    assert label(rig) == ["Draw 3", "Unwinnable deal"]
    assert not rig.shows("numbered")


def test_no_promise_stands_above_a_loss_but_none_gives_a_loss_away():
    rig = Rig(f"#deal={SLIP_DEAL.name}")
    rig.let_background_finish()
    promise = label(rig)[1]
    rig.play(SLIP)
    rig.hint()
    assert (rig.notice[:18], label(rig)[1]) == ("This game is lost.", "")
    rig.do("dismiss")
    assert label(rig)[1] == promise != ""
    rig.choose("coach", "light")
    assert (rig.field("light"), label(rig)[1]) == ("No longer winnable", "")
