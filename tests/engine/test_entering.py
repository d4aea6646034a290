import json

import pytest
from hypothesis import given

from engine import Position, ReadError, numbered_deck
from engine.deals import Deal, Kind
from engine.formats.entry import read_entry
from engine.formats.json_forms import position_to_data
from engine.formats.links import read_link, write_link
from tests.engine.test_reading import DEAL, DECK, SAMPLES
from tests.tables import games, played

CODE = Deal.of_position(DEAL, Kind.SHARED).name


@pytest.mark.parametrize("text", ["123456", " #123456\n", "123,456", "https://a.b/c#deal=123456"])
def test_a_number_or_a_link(text):
    assert read_entry(text.encode(), 1).position == Position.deal(numbered_deck(123456), 1)


@pytest.mark.parametrize("content", [*SAMPLES.values(), CODE.encode(), CODE.lower().encode()])
def test_every_format_gives_a_deal_that_counts(content):
    game = read_entry(content, 1)
    assert (game.position, game.deal.name, game.practice) == (DEAL, CODE, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no deal"),
        ("0", "run from 1"),
        ("99999999999", "run from 1"),
        (CODE[:-1], "46 characters, not 45"),
        (DECK[:-3], "8D is missing"),
        (SAMPLES["digits.txt"].decode()[:46], "not a card"),
        (CODE + "1" + "0" * 15, "twice"),
    ],
)
def test_bad_entries_name_the_cause(text, cause):
    with pytest.raises(ReadError, match=cause):
        read_entry(text.encode(), 1)


@given(games())
def test_a_position_survives_entering_and_sharing_and_is_practice(game):
    entered = read_entry(json.dumps(position_to_data(game.position)).encode(), 1)
    assert entered.practice == (game.position != game.deal.start)
    for source in (game, entered):
        assert read_link(write_link(source, with_moves=True)).position == game.position
    assert read_link(write_link(game, with_moves=False)).position == game.deal.start


def test_a_very_long_game_is_shared_as_its_position():
    game = played(read_link("#deal=5"), "D " * 1001)
    shared = write_link(game, with_moves=True)
    assert (len(shared) < 100, read_link(shared).position) == (True, game.position)
