import pytest

from engine.moves import Pile, read_line
from game.play.double_taps import DoubleTaps
from game.play.geometry import Box, Touch, landing_move, pile_at
from game.play.taps import Spot
from tests.tables import cards

AREAS = {
    **{pile: Box(60 * n, 0, 60 * n + 50, 70) for n, pile in enumerate("CDHS")},
    **{pile: Box(60 * n, 100, 60 * n + 50, 200) for n, pile in enumerate("1234567")},
}


@pytest.mark.parametrize(
    ("left", "top", "move"),
    [(80, 120, "AH>2"), (100, 120, "AH>3"), (145, 120, "AH>3"), (5, 5, "AH>F"), (60, 300, "None")],
)
def test_a_card_lands_on_the_legal_pile_that_it_overlaps_most(left, top, move):
    card = Box(left, top, left + 50, top + 70)
    assert str(landing_move(card, list(read_line("AH>F AH>2 AH>3")), AREAS)) == move


@pytest.mark.parametrize(("left", "move"), [(0, "None"), (14, "None"), (28, "AH>2"), (166, "None")])
def test_a_card_that_lies_squarely_on_another_pile_does_not_go_to_its_neighbour(left, move):
    card = Box(left, 110, left + 50, 180)
    assert str(landing_move(card, list(read_line("AH>2 AH>3")), AREAS)) == move


def test_a_column_can_be_tapped_anywhere_below_its_top():
    assert pile_at(Touch(70, 900, 0), AREAS) == "2"
    assert pile_at(Touch(70, 85, 0), AREAS) is None


@pytest.mark.parametrize(
    ("second", "target", "stray"),
    [
        (Touch(103, 102, 200), "a card beneath", True),
        (Touch(103, 102, 200), "the same button", False),
        (Touch(130, 100, 60), "a card beneath", False),
        (Touch(100, 100, 500), "a card beneath", False),
    ],
)
def test_only_a_quick_second_tap_at_the_same_spot_on_something_new_is_stray(second, target, stray):
    taps = DoubleTaps()
    assert not taps.press_is_stray(Touch(100, 100, 0), "the same button")
    taps.release(Touch(100, 100, 50))
    assert taps.press_is_stray(second, target) == stray
    taps.release(second)
    assert taps.press_is_stray(second, target) == stray  # A third tap.


def test_a_third_quick_tap_on_the_waste_plays_its_next_card():
    taps, strays = DoubleTaps(), []
    for at_ms, card in enumerate(cards("AC AD AD")):
        strays.append(taps.press_is_stray(Touch(0, 0, at_ms), Spot(Pile.WASTE, card)))
        taps.release(Touch(0, 0, at_ms))
    assert strays == [False, True, False]


def test_a_mouse_that_has_moved_a_little_has_been_aimed_anew():
    taps = DoubleTaps()
    taps.press_is_stray(Touch(100, 100, 0), "Close", by_mouse=True)
    taps.release(Touch(100, 100, 10))
    assert not taps.press_is_stray(Touch(108, 100, 20), "Menu", by_mouse=True)


def test_a_tap_where_a_drag_has_just_ended_is_meant():
    taps = DoubleTaps()
    taps.press_is_stray(Touch(0, 0, 0), "a card")
    taps.release(Touch(100, 100, 50))
    assert not taps.press_is_stray(Touch(100, 100, 60), "another")


@pytest.mark.parametrize("down_ms", [40, 110, 200])
def test_waste_cards_can_be_played_at_three_taps_a_second(down_ms):
    taps = DoubleTaps()
    for count, card in enumerate(cards("AC AD AH AS")):
        assert not taps.press_is_stray(Touch(0, 0, 333 * count), Spot(Pile.WASTE, card))
        taps.release(Touch(0, 0, 333 * count + down_ms))
