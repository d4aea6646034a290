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


def test_the_stock_is_offered_before_play_until_the_offer_is_answered():
    rig = Rig()
    assert due(rig.state) is Tip.THUMB
    rig.do("stock-to-thumb")
    assert rig.state.settings.thumb_stock
    rig.choose("thumb_stock", "False")
    assert due(rig.reopened().state) is None
