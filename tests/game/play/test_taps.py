import pytest

from engine import Card
from game.play import keys
from game.play.taps import Spot, sending_move
from solver.coach.advice import Hint
from tests.rig import Rig, solved
from tests.tables import (
    CHOICE_DECK,
    cards,
    link,
    table,
)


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
    rig.choose("tap", "select")
    rig.tap("1", "AH")
    assert Spot("3") in keys.tab_stops(rig.state)
    assert Spot("4") not in keys.tab_stops(rig.state)
    rig.tap("4", "KS")
    assert (rig.game.cursor, rig.said) == (0, "The ace of hearts cannot go there.")
    rig.tap("1", "AH")
    rig.tap("S")
    assert rig.game.position.pile("H") == cards("AH")


def test_taps_on_a_columns_last_card_widen_the_selection():
    rig = Rig(link(CHOICE_DECK, moves=["QD>4"]))
    rig.choose("tap", "select")
    selected = []
    for _ in range(3):
        rig.tap("4", "QD")
        selected.append(str(rig.state.cues.selected))
    assert selected == ["QD", "KS", "None"]


def test_a_tap_on_another_card_that_can_move_selects_that_one():
    rig = Rig(link(CHOICE_DECK))
    rig.choose("tap", "select")
    rig.tap("1", "AH")
    rig.tap("5", "QD")
    assert (str(rig.state.cues.selected), rig.game.cursor) == ("QD", 0)


def test_a_tap_on_the_hinted_card_makes_the_hinted_move():
    """Also where a plain tap would go elsewhere, or refuse a card that is home."""
    unusual = 0
    for deal, line in (solved(draw, index) for draw in (1, 3) for index in range(4)):
        rig = Rig(f"#draw={deal.rules.draw}&deal={deal.name}")
        for move in line[:40]:
            position, made = rig.game.position, rig.game.cursor
            rig.session.state = rig.state.with_cues(hint=Hint((move, *line[made + 1 :])))
            if move.card:
                unusual += sending_move(position, move.card) != move
                rig.tap(position.source_of(move.card), str(move.card))
            else:
                rig.tap("stock")
            assert rig.game.entries[made].move == move
    assert unusual > 1


def test_a_tap_on_a_card_that_another_tab_has_moved_does_nothing():
    rig = Rig(link(CHOICE_DECK))
    rig.reopened().play("AH>2 QD>4")
    rig.tap("1", "AH")
    assert (rig.game.cursor, any(rig.state.cues)) == (2, False)
