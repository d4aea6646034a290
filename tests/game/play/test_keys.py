import pytest

from engine.moves import Pile
from game.commands import Command
from game.keyboard import meaning_of
from game.play import keys
from game.play.taps import Spot
from game.state import Own, State
from game.state.settings import Settings
from tests.tables import (
    game_on,
    table,
)


@pytest.mark.parametrize(
    ("key", "code", "modifiers", "command"),
    [
        ("d", "KeyD", "", Command.DRAW),
        ("H", "KeyH", "shift", Command.HINT),
        ("h", "KeyH", "control", None),
        ("z", "KeyZ", "control", Command.UNDO),
        ("Z", "KeyZ", "control shift", Command.REDO),
        ("y", "KeyY", "control", Command.REDO),
        ("z", "KeyZ", "", None),
        ("я", "KeyZ", "control", Command.UNDO),
        ("z", "KeyY", "control", Command.UNDO),  # A German layout goes by its letters.
        ("?", "Digit7", "shift", Command.LIST_KEYS),
        ("\N{ARABIC QUESTION MARK}", "Slash", "shift", Command.LIST_KEYS),
        ("ي", "KeyD", "", Command.DRAW),
        ("Process", "KeyH", "", Command.HINT),  # A Japanese or Chinese input method is on.
        ("ü", "KeyD", "", None),  # Turkish F has a D of its own.
    ],
)
def test_keys(key, code, modifiers, command):
    chord = keys.chord(key, code, control="control" in modifiers, shift="shift" in modifiers)
    assert (meaning_of(chord, State(Own(game_on(table()))), None, is_held=False) or [None])[
        0
    ] is command


@pytest.mark.parametrize(("key", "shift"), [("3", False), ('"', False), ("3", True), ("٣", False)])
def test_the_third_key_of_the_top_row_is_column_three_on_french_and_arabic_keyboards(key, shift):
    assert keys.destination_for(keys.chord(key, "Digit3", control=False, shift=shift)) == "3"


@pytest.mark.parametrize(("mirrored", "piles"), [(False, ["S", "stock"]), (True, ["stock", "S"])])
def test_arrows_go_the_way_that_they_point(mirrored, piles):
    state = State(Own(game_on(table())), settings=Settings(mirrored=mirrored))
    arrows = ("arrowleft", "arrowright")
    assert [keys.neighbour(state, Spot(Pile.WASTE), arrow).pile for arrow in arrows] == piles
