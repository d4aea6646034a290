import json

import pytest

from app.view.first_paint import picture_of
from app.view.layout import lay_out
from engine.moves import DRAW
from tests.rig import Rig
from tests.tables import (
    game_on,
    table,
)


@pytest.mark.parametrize("left", [0, 1, 2, 3])
def test_the_fan_shows_up_to_three_cards_however_few_were_drawn(left):
    stock = " ".join(["2C", "3C", "4C"][:left])
    position = table(waste="5D 6D 7D 8D", stock=stock, draw=3)
    position = position.play(DRAW) if left else position
    places = lay_out(game_on(position))
    fan = [places[card].style for card in position.waste[-3:]]
    assert fan == ["--fan:0;--behind:2", "--fan:1;--behind:1", "--fan:2;--behind:0"]


def test_the_stored_picture_is_of_the_game_that_will_resume():
    rig = Rig("#draw=3&deal=5")
    rig.do("draw", "draw")
    picture = picture_of(rig.state, "en").replace("Checking\\u2026", "")
    rig.do("review", "review-back")
    assert picture_of(rig.state, "en") == picture
    assert json.loads(picture)["stock"] == 18
