from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Position, ReadError, numbered_deck
from engine.formats.entry import read_entry
from engine.formats.links import read_link, split_language, write_link
from engine.rules import USUAL_RULES, Rules, Scoring
from tests.tables import CHOICE_DECK, link

DECK_LINK = link(CHOICE_DECK)


def test_a_number_link_opens_that_deal():
    game = read_link("#draw=3&deal=123456")
    assert game.position == Position.deal(numbered_deck(123456), 3)
    assert (game.deal.name, game.practice) == ("123456", False)


@pytest.mark.parametrize("moves", ["D,AH>F,QD>4", "D%2CAH%3EF%2CQD%3E4"])
def test_moves_are_played_as_practice_with_the_clock_stopped(moves):
    game = read_link(f"{DECK_LINK}&moves={moves}")
    assert [str(entry.move) for entry in game.entries] == ["D", "AH>F", "QD>4"]
    assert (game.practice, game.started) == (True, False)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#draw=2&deal=1", 'must be 1 or 3, not "2"'),
        ("#draw=1", "no deal and no deck"),
        ("#deal=abc", '"abc" is not a deal number'),
        ("#deal=1&deal=2", '"deal" is given twice'),
        ("#dael=1", '"dael" is not one of'),
        (f"{DECK_LINK}&deal=1", '"deal" and "deck" cannot both'),
        (DECK_LINK[:-2], "52 cards are needed, not 51; .. is missing"),
        (DECK_LINK.replace("2S", "AH"), "AH appears twice; 2S is missing"),
        (DECK_LINK.replace("2S", "2X"), '"2X" is not a card'),
        (f"{DECK_LINK}&moves=D,QD>1", "at move 2, QD>1 is not allowed"),
        (f"{DECK_LINK}&moves=D,up", '"up" is not a move'),
        ("#deal=1&moves=" + "D," * 30_000, "longer than"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_links_are_refused_with_the_cause(fragment, cause):
    with pytest.raises(ReadError, match=cause):
        read_link(fragment)


@given(st.integers(0, 130), st.integers(0, 5), st.text(max_size=6))
def test_a_mangled_link_raises_nothing_but_a_read_error(start, length, text):
    whole = f"{DECK_LINK}&moves=D,AH>F"
    with suppress(ReadError):
        assert read_link(whole[:start] + text + whole[start + length :]).position.columns


@pytest.mark.parametrize(
    ("fragment", "language", "rest"),
    [
        ("#lang=de", "de", ""),
        ("#draw=3&lang=pt%2DBR&deal=5", "pt-BR", "draw=3&deal=5"),
        ("#lang=", "", ""),
        ("#deal=5", None, "#deal=5"),
        ("#lang=de&lang=fr", None, "#lang=de&lang=fr"),
    ],
)
def test_a_language_is_taken_out_of_a_link(fragment, language, rest):
    assert split_language(fragment) == (language, rest)


def test_a_pasted_link_with_a_language_gives_its_game():
    entered = read_entry("See example.test/#lang=de&draw=3&deal=5.", Rules(1))
    assert entered.game == read_link("draw=3&deal=5")


@pytest.mark.parametrize("end", [".", ").", "!", "%22", "%E3%80%82"])
@pytest.mark.parametrize("fragment", ["#deal=5", "#deal=5&beat=120.205.u", "#deal=5&moves=D,D"])
def test_a_link_opens_with_the_end_of_its_sentence(fragment, end):
    assert read_link(fragment + end) == read_link(fragment)
    assert split_language(f"{fragment}&lang=de{end}") == ("de", fragment[1:])


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("https://a.b/#deal=5", "3/3/vegas"),
        ("#rules=standard&deal=5", "3"),
        ("#draw=3&deal=5", "3"),
        ("Draw 1: https://a.b/#deal=5", "1/1/vegas"),
    ],
)
def test_a_pasted_link_without_rules_takes_those_ticked(text, rules):
    assert read_entry(text, Rules.of(3, Scoring.VEGAS)).game.deal.rules == Rules.parse(rules)
    assert read_link("#deal=5").deal.rules == Rules(1)


@pytest.mark.parametrize("sent", USUAL_RULES, ids=str)
@pytest.mark.parametrize("ticked", USUAL_RULES, ids=str)
def test_a_friend_gets_the_senders_game_whatever_is_ticked(sent, ticked):
    game = read_link("#deal=5", sent)
    text = (
        f"I won ({sent.scoring} Draw {sent.draw}): https://a.b/{write_link(game, with_moves=False)}"
    )
    assert read_entry(text, ticked).game == game
