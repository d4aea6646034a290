import pytest

from app.play import keys
from app.play.geometry import Box, Touch, landing_move, pile_at
from app.play.taps import Spot, sending_move
from app.view.layout import lay_out
from engine import Card
from engine.moves import DRAW, Move, read_line
from tests.app.rig import Rig
from tests.tables import CHOICE_DECK, cards, link, table


@pytest.mark.parametrize(
    ("position", "card", "move"),
    [
        (table("2S", "AH"), "AH", "AH>F"),
        (table("7H", "9D", "8S", "8C"), "7H", "7H>3"),
        (table("2C | KS", "5D"), "KS", "KS>3"),
        (table("5D", waste="KS"), "KS", "KS>2"),
        (table("KS", home="QS"), "KS", "KS>F"),
        (table("KS"), "KS", "None"),
        (table("8S", home="7H"), "7H", "None"),
        (table("7H"), "7H", "None"),
    ],
)
def test_where_a_tap_sends_a_card(position, card, move):
    assert str(sending_move(position, Card.parse(card))) == move


def test_select_then_place():
    rig = Rig(link(CHOICE_DECK))
    rig.session.choose("tap", "select")
    rig.tap("1", "AH")
    assert Spot("3") in keys.tab_stops(rig.state)
    assert Spot("4") not in keys.tab_stops(rig.state)
    rig.tap("4", "KS")
    assert (rig.game.cursor, str(rig.state.refused)) == (0, "AH")
    rig.tap("1", "AH")
    rig.tap("S")
    assert rig.game.position.pile("H") == cards("AH")


@pytest.mark.parametrize(
    ("key", "control", "shift", "command"),
    [
        ("d", False, False, "draw"),
        ("H", False, True, "hint"),
        ("h", True, False, None),
        ("z", True, False, "undo"),
        ("Z", True, True, "redo"),
        ("y", True, False, "redo"),
        ("z", False, False, None),
    ],
)
def test_keys(key, control, shift, command):
    assert keys.command_for(key, control=control, shift=shift) == command


AREAS = {
    **{pile: Box(60 * n, 0, 60 * n + 50, 70) for n, pile in enumerate("CDHS")},
    **{pile: Box(60 * n, 100, 60 * n + 50, 200) for n, pile in enumerate("1234567")},
}


@pytest.mark.parametrize(
    ("left", "top", "move"),
    [(80, 120, "AH>2"), (100, 120, "AH>3"), (165, 120, "AH>3"), (5, 5, "AH>F"), (60, 300, "None")],
)
def test_a_card_lands_on_the_legal_pile_that_it_overlaps_most(left, top, move):
    card = Box(left, top, left + 50, top + 70)
    assert str(landing_move(card, list(read_line("AH>F AH>2 AH>3")), AREAS)) == move


def test_a_column_can_be_tapped_anywhere_below_its_top():
    assert pile_at(Touch(70, 900, 0), AREAS) == "2"
    assert pile_at(Touch(70, 85, 0), AREAS) is None


@pytest.mark.parametrize("left", [0, 1, 2, 3])
def test_the_fan_shows_up_to_three_cards_however_few_were_drawn(left):
    stock = " ".join(["2C", "3C", "4C"][:left])
    position = table(waste="5D 6D 7D 8D", stock=stock, draw=3)
    position = position.play(DRAW) if left else position
    places = lay_out(position)
    fan = [places[card].style for card in position.waste[-3:]]
    assert fan == ["--fan:0;--behind:2", "--fan:1;--behind:1", "--fan:2;--behind:0"]


def test_a_move_between_short_columns_changes_the_place_of_no_other_card():
    position = table("9S 8H", "8D 7C")
    before, after = lay_out(position), lay_out(position.play(Move.parse("7C>1")))
    assert [str(card) for card in before if before[card] != after[card]] == ["7C"]
