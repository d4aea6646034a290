import pytest

from app.coach.progress import is_dead_end
from app.coach.reasons import reason_for
from app.deals.proofs import Proof
from app.view.words import coach as coach_words
from app.view.words.names import card_name
from engine import Position, numbered_deck
from engine.moves import read_line
from tests.app.rig import BANK
from tests.tables import (
    table,
)

PROOFS = list(map(Proof.parse, BANK))


def start(proof):
    return Position.deal(numbered_deck(int(proof.number)), int(proof.draw))


@pytest.mark.parametrize(
    ("position", "line", "sentence"),
    [
        (table("8S", "2C | 7H"), "7H>1", "Turns over a card in column 2."),
        (table("8S", "7H", waste="KD"), "7H>1 KD>2", "Empties column 2 for a king."),
        (table("8S", "8C 7H"), "7H>1", "Uncovers the 8 of clubs."),
        (table("8S", "6C", waste="7H"), "7H>1 6C>1", "Makes a place for the 6 of clubs."),
        (table("8S", stock="6C", waste="7H"), "7H>1 D 6C>1", "Makes a place for a card to come."),
        (table("AH"), "AH>F", "Builds up the hearts foundation."),
        (table(stock="2C AH"), "D D AH>F", "2 taps bring up a card that is needed."),
        (
            table("8S", "5S", waste="2C 4H 7H", stock="9C", draw=3),
            "7H>1 4H>2",
            "Shifts the stock so that the 4 of hearts comes up.",
        ),
    ],
)
def test_reasons(position, line, sentence):
    assert coach_words.reason(reason_for(position, read_line(line))) == sentence


def test_no_reason_names_a_face_down_card():
    for proof in PROOFS[::20]:
        position, line = start(proof), read_line(proof.line)
        for index, move in enumerate(line):
            sentence = coach_words.reason(reason_for(position, line[index:]))
            hidden = sum((column.down for column in position.columns), position.stock)
            assert not [card for card in hidden if card_name(card) in sentence]
            position = position.play(move)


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
