import pytest

from game.commands import Command
from game.state import Phase
from game.state.dialogs import Dialog
from tests.rig import Rig
from tests.tables import (
    CHOICE_DECK,
    link,
)


def test_the_clock_stops_while_paused_hidden_or_closed():
    rig = Rig()
    rig.wait(50)
    rig.do("draw")
    rig.wait(3)
    rig.do("pause")
    rig.wait(50)
    rig.do("resume")
    rig.wait(4)
    rig.session.set_visible(False)
    rig.wait(50)
    rig.session.set_visible(True)
    rig.wait(5)
    rig.session.set_visible(False)
    assert rig.game.seconds == rig.reopened().game.seconds == 12


def test_a_paused_game_takes_no_moves_and_reopens_paused():
    rig = Rig()
    rig.do("draw", "pause")
    game = rig.game
    rig.do("draw", "undo", "redo", "hint", "finish")
    rig.tap("stock")
    assert (rig.game, rig.state.cues.hint) == (game, None)
    assert rig.reopened().state.phase == Phase.PAUSED


@pytest.mark.parametrize("cover", [*Dialog, "review"])
def test_the_clock_and_its_charge_stop_under_any_dialog_and_in_review(cover):
    rig = Rig(link(CHOICE_DECK))
    rig.play("AH>F")
    rig.wait(3)
    rig.do(cover) if cover == "review" else rig.session.do(Command.OPEN_DIALOG, cover)
    rig.now += 60_000
    rig.do("escape") if cover == "review" else rig.session.do(Command.CLOSE_DIALOG, cover)
    rig.wait(4)
    assert (rig.game.seconds, rig.game.score) == (7, 10)
