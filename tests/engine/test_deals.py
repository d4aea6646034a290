from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import ReadError, numbered_deck
from engine.cards import FULL_DECK
from engine.deals import ORDERS, Deal, Kind, _mixed_words, shuffled_deck
from engine.rules import Rules
from tests.tables import cards

PINNED = {
    "1": (
        "7S 9H 3S 3H TC 8C 5H 4C AC QS 7D AH 7H JS 8S 4S QH JH 7C TH QC JC JD 6D 2D 5S "
        "2S 9D 3D KS KD 6C 6H 3C 6S 4H 4D 8D TD 9C KC 2H 8H KH 5C AD 2C 9S TS AS 5D QD"
    ),
    "123456": (
        "6C 7C 9S 9D 4S QD JD 5H 2C 3H 2D 4C 7S TC 3C 4H 6D 3S 2S QC 7D 9C 5S AH TS 2H "
        "8C TH TD KS AC 9H 8H 4D 5C 6H AD QH 5D 6S KC KD JC AS 8S 7H KH 8D JH JS QS 3D"
    ),
    "4294967295": (
        "3H KC AS JD 4H 8D 3S KD 5H 5C TD 5S 6H 4C 8H 6C 2S AH 9C 5D 7C 7D JS 4S 2C 3D "
        "7S AD JC AC KS 2D QH 8S QS TS 9S 2H 4D 3C 8C TH JH 6D TC 9D QD QC 7H KH 6S 9H"
    ),
    "0M51EZ7038DDKP2ZHH2AEDAN4HT6BG7VCHF6X9CPFMZ3RV": (
        "QC KD TS 6D JC 8C 2H 3D 5D 7H 7D 6S 2S 3H 4S 6C 5H AS KS 7S JD QD KH KC AC TD "
        "3S 6H 9H 4C 9D 8S 8H 5C 9C 4D 2C JH 4H AD 7C QS 9S JS 2D TC TH 3C QH 5S 8D AH"
    ),
}


@pytest.mark.parametrize("name", PINNED)
def test_numbers_and_codes_never_change(name):
    expected = Deal.of_deck(cards(PINNED[name]), Rules(1), Kind.SHARED)
    assert Deal.named(name, Rules(1), Kind.SHARED).start == expected.start


def test_the_generator_is_splitmix64():
    assert next(_mixed_words(0)) == 0xE220A8397B1DCDAF


@pytest.mark.parametrize("source", ["numbers", "shuffles"])
def test_every_card_is_equally_likely_in_every_place(source):
    random, deals = Random(1), 5200
    decks = (
        numbered_deck(number) if source == "numbers" else shuffled_deck(random.randrange)
        for number in range(1, deals + 1)
    )
    counts = Counter(pair for deck in decks for pair in enumerate(deck))
    expected = deals / 52
    cells = [counts[place, card] for place in range(52) for card in FULL_DECK]
    chi_square = sum((count - expected) ** 2 / expected for count in cells)
    assert abs(chi_square - 52 * 51) < 4 * 74  # Four standard deviations.


@given(st.permutations(FULL_DECK))
def test_each_order_has_one_random_number_and_one_code(deck):
    deal = Deal.of_deck(tuple(deck), Rules(3), Kind.SHUFFLE)
    assert Deal.named(deal.name.lower(), Rules(3), Kind.SHUFFLE) == deal
    digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
    index = sum(digits.index(digit) * 32**place for place, digit in enumerate(deal.name[::-1]))
    assert index < ORDERS
    assert shuffled_deck(lambda limit: index if limit == ORDERS else None) == tuple(deck)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("0", "run from 1 to 4294967295"),
        ("-4", "run from 1 to 4294967295"),
        ("4294967296", "run from 1 to 4294967295"),
        ("12.5", "not a deal number"),
        ("²", "not a deal number"),
        ("", "not a deal number"),
        ("1" * 45, "46 characters, not 45"),
        ("U" * 46, 'cannot contain "U"'),
        ("Z" * 46, "no deal has this code"),
    ],
)
def test_bad_names_are_refused_with_the_cause(name, cause):
    with pytest.raises(ReadError, match=cause):
        Deal.named(name, Rules(1), Kind.SHARED)
