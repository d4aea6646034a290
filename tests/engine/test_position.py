import pytest
from hypothesis import given

from engine import Card, IllegalMoveError, Move, Position, ReadError
from engine.cards import FULL_DECK
from engine.formats.json_positions import position_from_data, position_to_data
from engine.moves import DRAW, PILES, read_line
from engine.stock import taps_to_cards
from tests.tables import cards, games, table


def after(position, moves):
    return position.after(read_line(moves))


def test_the_deal_goes_row_by_row():
    position = Position.deal(FULL_DECK, 3)
    assert [(len(down), len(up)) for down, up in position.columns] == [(n, 1) for n in range(7)]
    assert position.pile("1") == (FULL_DECK[0],)
    assert position.pile("3") == (FULL_DECK[2], FULL_DECK[8], FULL_DECK[13])
    assert position.pile("7")[-1] == FULL_DECK[27]
    assert position.stock == FULL_DECK[28:]
    assert position.play(DRAW).waste[-1] == FULL_DECK[30]


def test_any_face_up_card_moves_with_its_run():
    position = after(table("9S 8H 7C 6D", "8D"), "7C>2")
    assert position.pile("1") == cards("9S 8H")
    assert position.pile("2") == cards("8D 7C 6D")


def test_a_king_with_its_run_fills_an_empty_column_and_uncovers_a_card():
    position = after(table("2C 5D | KS QH"), "KS>4")
    assert position.columns[0] == (cards("2C"), cards("5D"))
    assert position.pile("4") == cards("KS QH")


def test_foundations_take_from_columns_and_the_waste_and_give_back():
    position = after(table("AH", "3S", waste="2H"), "AH>F 2H>F")
    assert position.pile("H") == cards("AH 2H")
    position = after(position, "2H>2")
    assert (position.pile("H"), position.pile("2")) == (cards("AH"), cards("3S 2H"))


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("7C>3", "7C does not fit on 8S"),
        ("7C>4", "7C does not fit on 9H"),
        ("7C>7", "only a king"),
        ("7C>F", "7C is covered"),
        ("8S>F", "8S is not next"),
        ("8C>4", "8C cannot be picked up"),  # Face down.
        ("7H>3", "7H cannot be picked up"),  # Under the waste's top.
        ("7D>3", "7D cannot be picked up"),  # In the stock.
        ("6C>F", "6C is not next"),  # From foundation to foundation.
        ("5C>1", "5C cannot be picked up"),  # Under a foundation's top.
    ],
)
def test_illegal_moves_are_refused_with_the_cause(move, cause):
    position = table("8C | 7C 6D", "8D", "8S", "9H", waste="7H 2D", stock="7D", home="6C")
    assert not position.allows(Move.parse(move))
    with pytest.raises(IllegalMoveError, match=cause):
        after(position, move)


@pytest.mark.parametrize(
    ("draw", "tops"), [(1, "AC 2C 3C 4C 5C - AC 2C"), (3, "3C 5C - 3C 5C - 3C")]
)
def test_the_stock_turns_and_comes_back_in_order(draw, tops):
    position = table(stock="AC 2C 3C 4C 5C", draw=draw)
    for top in tops.split():
        position = position.play(DRAW)
        assert position.waste[-1:] == cards(top.strip("-"))


def test_there_is_no_draw_without_cards():
    with pytest.raises(IllegalMoveError):
        table("KS").play(DRAW)


def test_the_last_card_wins():
    position = table("KS", home="KC KD KH QS")
    assert not position.won
    assert after(position, "KS>F").won


@pytest.mark.parametrize("text", ["", "7H", "7H>8", "7H>", "1H>3", "7X>F", "7H>3>4", "DD"])
def test_unreadable_moves_are_not_illegal_ones(text):
    with pytest.raises(ReadError):
        Move.parse(text)


def test_notation():
    assert Card.parse("TD") == Card(10, "D")
    assert [str(move) for move in read_line("d, 7h>3 AS>f")] == ["D", "7H>3", "AS>F"]


@given(games())
def test_there_are_always_52_distinct_cards(game):
    for entry in game.entries:
        assert sorted(c for pile in PILES for c in entry.position.pile(pile)) == sorted(FULL_DECK)


@given(games())
def test_the_listed_moves_are_exactly_the_allowed_ones(game):
    every_move = [DRAW, *(Move(card, to) for card in FULL_DECK for to in "F1234567")]
    assert set(game.position.legal_moves()) == set(filter(game.position.allows, every_move))


@given(games())
def test_a_position_survives_its_data_form(game):
    assert position_from_data(position_to_data(game.position)) == game.position


@given(games())
def test_the_facts_of_a_position_agree_with_playing_it(game):
    position = game.position
    for move in position.legal_moves():
        turned = set(position.hidden) - set(position.play(move).hidden)
        assert {position.turned_by(move)} - {None} == turned
        assert position.until_a_turn((move,)) == (move,) * len(turned)
    tapped, found = position, {}
    for taps in range(60 if position.can_tap_stock else 0):
        found = dict.fromkeys(tapped.waste[-1:], taps) | found
        tapped = tapped.play(DRAW)
    assert taps_to_cards(position) == found
    backwards = position.with_hidden(position.hidden[::-1])
    assert (backwards.hidden[::-1], backwards.face_down) == (position.hidden, position.face_down)
    assert backwards.legal_moves() == position.legal_moves()
