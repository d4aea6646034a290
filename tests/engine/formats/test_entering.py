import json
from textwrap import wrap

import pytest
from hypothesis import given

from engine import Position, ReadError, numbered_deck
from engine.deals import Deal, Kind
from engine.formats.encoding import decoded
from engine.formats.entry import read_entry
from engine.formats.json_positions import position_to_data
from engine.formats.links import read_link, write_link
from engine.rules import Rules
from tests.engine.formats.test_reading import DEAL, DECK, SAMPLES
from tests.tables import games, played

CODE = Deal.of_position(DEAL, Rules(1), Kind.SHARED).name


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("123456", 123456),
        ("\ufeff #123456\n", 123456),
        ("123,456", 123456),
        ("1.234.567", 1234567),
        ("1\u202f234\u202f567", 1234567),
        ("007", 7),
        ("Deal 123", 123),
        ("deal no. 123", 123),
        ("https://a.b/c#deal=123456", 123456),
        ("draw=1&deal=123456", 123456),
        ("Beat this: https://a.b/c#draw=1&deal=123456. Good luck!", 123456),
        ("https://a.b/c#deal=5\n10:42 AM", 5),
        ("https://a.b/c#deal=5 2 times, ASAP", 5),
        ("deal 44.", 44),
        ("[mine](https://a.b/c#deal=123456)", 123456),
    ],
)
def test_a_number_or_a_link(text, number):
    assert read_entry(text, Rules(1)).game.position == Position.deal(numbered_deck(number), 1)


@pytest.mark.parametrize(
    "text",
    [
        *map(decoded, SAMPLES.values()),
        CODE,
        CODE.lower(),
        " ".join(wrap(CODE, 4)),
        "\n".join(wrap(CODE, 30)),
        f"Deal #{CODE}",
        f"# from https://a.b/c#deal=5\n{DECK}",
    ],
    ids=lambda text: text[:16],
)
def test_every_format_gives_a_deal_that_counts(text):
    game, has_more, *_ = read_entry(text, Rules(1))
    assert (game.position, game.deal.name, game.practice, has_more) == (DEAL, CODE, False, False)


def test_of_several_deals_the_first_is_taken_and_that_is_said():
    game, has_more, *_ = read_entry(f"{DECK}\n{' '.join(DECK.split()[::-1])}", Rules(1))
    assert (game.position, has_more) == (DEAL, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no deal"),
        ("0", "run from 1"),
        ("9999999999", "run from 1"),
        (CODE[:-1], "46 characters, not 45"),
        (CODE[1:], "46 characters, not 45"),
        ("KPat 5", "kpat:N"),
        ("12345678901", "pysolfc:N"),
        ("12a", '"12a" is not a deal number or a deal code'),
        ("12.5", '"12.5" is not a deal number or a deal code'),
        (DECK[:59].replace("KC", "KX"), '"KX" is not a card'),
        (f"{DECK}\nOne pass", 'line 2: "pass" cannot be read'),
        (f"{DECK[:77]}\n{DECK[78:]}".replace("AD", "AX"), 'line 2: "AX" is not a card'),
        ("https://example.org/klondike?game=4", "this form cannot be read"),
        ("deal 9 100 moves", '"100" cannot be read'),
        ("deal 2026 1004 16", '"1004" cannot be read'),
        ("Deal 3 Klondike: 12345", '"12345" cannot be read'),
        ("Score\n500\nDeal\n12345", '"500" cannot be read'),
        (f"Klondike Deal 3\n{DECK}", '"Deal 3" cannot be read'),
        (f"{DECK} (deal 3)", '"deal 3" cannot be read'),
        ("https://a.b/#draw=3&deal=9 in vegas", '"vegas" cannot be read'),
        ("https://a.b/#deal=123\n456.", 'go on after a space, with "456."'),
        ("> https://a.b/#deal=123\n> 456", 'go on after a space, with "456"'),
        ("#deal=5 or #deal=6", "more than one link"),
        ("https://a.b/#deal=123\n456", 'go on after a space, with "456"'),
        ("#deal=5&moves=D, D", 'go on after a space, with "D"'),
        (DECK[:-3], "8D is missing"),
        (SAMPLES["digits.txt"].decode()[:46], "not a card"),
        (CODE + "1" + "0" * 15, "twice"),
    ],
)
def test_bad_entries_name_the_cause(text, cause):
    with pytest.raises(ReadError, match=cause):
        read_entry(text, Rules(1))


@given(games())
def test_a_position_survives_entering_and_sharing_and_is_practice(game):
    entered = read_entry(json.dumps(position_to_data(game.position)), Rules(1)).game
    assert entered.practice == (game.position != game.deal.start)
    for source in (game, entered):
        assert read_link(write_link(source, with_moves=True)).position == game.position
    assert read_link(write_link(game, with_moves=False)).position == game.deal.start


def test_a_very_long_game_is_shared_as_its_position():
    game = played(read_link("#deal=5"), "D " * 1001)
    shared = write_link(game, with_moves=True)
    assert (len(shared) < 100, read_link(shared).position) == (True, game.position)
