import pytest

from engine.moves import read_line
from solver.fair.ideas import diagnosis, trick_of
from tests.tables import cards, table


def told(found):
    shut = found.shut and f"{found.shut.card} {found.shut.harm.name.lower()}"
    return found.idea, shut, found.key and str(found.key)


@pytest.mark.parametrize(
    ("position", "played", "better", "expected"),
    [
        (
            table("8S", "2C | 7H", waste="7D"),
            "7D>1",
            "7H>1",
            ("which-twin", "7H took_its_place", None),
        ),
        (
            table("", "2C | KS", *["9C"] * 5, waste="KD"),
            "KD>1",
            "KS>1",
            ("which-king", "KS took_its_place", None),
        ),
        (
            table("2C | 6C", waste="5H", home="5C"),
            "5H>1",
            "6C>F",
            ("have-a-reason", "6C covered", None),
        ),
        (
            table("5H", "2C | 4S", home="4H"),
            "5H>F",
            "4S>1",
            ("not-home-yet", "4S left_no_place", None),
        ),
        (
            table("8S", "2C | 7H", "JS", "2D 3D | TH"),
            "7H>1",
            "TH>3",
            ("dig-deepest", None, "7H"),
        ),
        (
            table("8S", "2C | 6C", waste="9C 3D AH", stock="4D 5D 7H KD", draw=3),
            "AH>F D D D",
            "D 7H>1 6C>1",
            ("have-a-reason", None, None),
        ),
        (
            table("8S", "JS", "2C | 6C", waste="9C 3D 4D 7H TH", stock="KD", draw=3),
            "D",
            "TH>2 7H>1 6C>1",
            ("count-in-threes", "TH out_of_reach", None),
        ),
    ],
)
def test_an_idea_is_named_by_what_happened_to_the_cards(position, played, better, expected):
    assert told(diagnosis(position, read_line(played), read_line(better), set())) == expected


def test_a_plan_that_needs_an_unseen_card_teaches_to_look_first():
    position = table("8S", "2C | 6C", waste="7D", stock="4D 5D 7H", draw=3)
    found = diagnosis(position, read_line("7D>1 6C>1"), read_line("D 7H>1 6C>1"), {*cards("7H")})
    assert told(found) == ("look-first", "7H took_its_place", "7H")


@pytest.mark.parametrize(
    ("position", "way", "expected"),
    [
        (table("6S", "2C | 4S", home="5H"), "5H>1 4S>1", ("borrow-it-back", None, "5H")),
        (table("8S", "2D | 8C 7H", home="7C"), "7H>1 8C>F", ("step-aside", None, "7H")),
        (table("8S", "2C | 7H"), "7H>1", ("find-the-way", None, None)),
    ],
)
def test_a_missed_way_is_named_by_its_trick(position, way, expected):
    assert told(trick_of(position, read_line(way))) == expected
