import pytest

from game.play.tips import due
from game.state.notices import Tip
from tests.rig import Rig
from tests.tables import CHOICE_DECK, link


@pytest.mark.parametrize(
    "end_it", [lambda rig: rig.do("dismiss-tip"), lambda rig: rig.play("AH>F"), Rig.hint]
)
def test_the_coach_is_introduced_once_to_a_player_who_only_draws(end_it):
    rig = Rig(link(CHOICE_DECK))
    rig.do(*["draw"] * 5)
    assert due(rig.state) is None
    rig.do("draw", "draw")
    assert due(rig.state) is Tip.COACH
    end_it(rig)
    rig = rig.reopened()
    rig.do(*["draw"] * 7)
    assert due(rig.state) is None


@pytest.mark.parametrize("answer", ["dismiss-tip", "draw"])
def test_large_print_and_the_low_stock_are_offered_together_and_only_once(answer):
    rig = Rig()
    for name in ("large_print", "thumb_stock", "thumb_stock"):
        assert due(rig.state) is Tip.COMFORT
        rig.give("switch", name)
    assert (rig.state.settings.large_print, rig.state.settings.thumb_stock) == (True, False)
    rig.do(answer, "new")
    assert due(rig.reopened().state) is None
