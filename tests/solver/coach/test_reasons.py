import pytest

from engine.cards import FULL_DECK
from engine.game import Game
from engine.moves import read_line
from engine.progress import is_dead_end
from game.words import reasons
from game.words.names import short_name
from solver.coach.advice import Hint
from solver.coach.reasons import reason_for
from tests.rig import solved
from tests.tables import (
    cards,
    table,
)


@pytest.mark.parametrize(
    ("position", "line", "sentence"),
    [
        (table("8S", "2C | 7H"), "7H>1", "7♥ onto 8♠, to turn a card."),
        (
            table("5S", "9C | 3C", waste="4D"),
            "4D>1 3C>1",
            "4♦ onto 5♠, so that 3♣ can follow and turn a card.",
        ),
        (
            table("8S", "7H", "2C | KD"),
            "7H>1 KD>2",
            "7♥ onto 8♠, to clear a column for K♦. The goal: turn the card under K♦.",
        ),
        (
            table("8S", "2D | 8C 7H", home="7C"),
            "7H>1 8C>F",
            "7♥ onto 8♠, to uncover 8♣. The goal: turn the card under 8♣.",
        ),
        (
            table("8S", "2C | 5D", stock="6C", waste="7H"),
            "7H>1 D 6C>1 5D>1",
            "7♥ onto 8♠, to make a place for a card of the stock. "
            "The goal: turn the card under 5♦.",
        ),
        (
            table("8S", "5S", "2D | 3C", waste="2C 4H 7H", stock="9C", draw=3),
            "7H>1 4H>2 3C>2",
            "7♥ onto 8♠, to uncover 4♥. The goal: turn the card under 3♣.",
        ),
        (table("AH"), "AH>F", "A♥ to its foundation."),
        (
            table("8S", "2C | 7H", "AH"),
            "AH>F 7H>1",
            "A♥ to its foundation, since no card needs it in the columns. "
            "The goal: turn the card under 7♥.",
        ),
        (
            table("8S", "2C | 7H", "5S", waste="4D"),
            "4D>3 7H>1",
            "4♦ onto 5♠. The goal: turn the card under 7♥.",
        ),
        (
            table(stock="2C AH"),
            "D D AH>F",
            "Tap the stock 2 times, for a card that you have yet to see.",
        ),
        (
            table(stock="2C TD", home="9D"),
            "D D TD>F",
            "Tap the stock 2 times, for 10♦. The goal: 10♦ to its foundation.",
        ),
    ],
)
def test_reasons(position, line, sentence):
    assert (
        reasons.reason(reason_for(position, read_line(line), {*position.stock} - {*cards("TD")}))
        == sentence
    )


def test_a_reason_names_no_card_that_was_never_seen_but_remembers_the_stock():
    remembered = 0
    for deal, line in (solved(draw, index) for draw in (1, 3) for index in range(4)):
        game = Game(deal)
        for index, move in enumerate(line):
            position, sentence = (
                game.position,
                reasons.hint(Hint(line[index:]), game, game.unseen_stock),
            )
            named = {card for card in FULL_DECK if short_name(card) in sentence}
            shown = {card for entry in game.entries for card in entry.position.waste}
            assert not named & {card for column in position.columns for card in column.down}
            assert named & {*position.stock} <= shown
            assert named or not position.face_down
            remembered += len(named & {*position.stock})
            game = game.play([move])
    assert remembered > 50


@pytest.mark.parametrize(
    ("position", "dead"),
    [
        (table("2C | 9H", "8C 7H", "8S", stock="KD"), False),
        (table("2C | 5H", "3D | 8C 7H", "3H | 8S", stock="4D"), True),
        (table("2C | 5H", stock="4S 9D JD"), False),
        (table("2C | 5H", stock="4S 9D JD", draw=3), True),
        (table("3D | 8C 7H", "3H | 8S", home="7C"), False),
    ],
)
def test_dead_ends(position, dead):
    assert is_dead_end(position) == dead
