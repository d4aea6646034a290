"""`engine.read` and `str(position)`, and the game's own deals wherever a deck can stand."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Position, ReadError, numbered_deck, read
from engine.deals import Deal, Kind
from engine.formats import Reader
from engine.formats.entry import read_entry
from engine.formats.links import read_link, write_link
from engine.game import Game
from engine.moves import read_line
from engine.rules import Rules, Scoring
from tests.tables import EASY_DECK, EASY_OPENING, UNKNOWN_LINK, cards, games

PASTED = Path(__file__).parents[2] / "fixtures" / "pasted"
BARRED, NEXT_LAST = (next(PASTED.glob(f"{n}*")).read_text("utf-8") for n in ("06a", "06b"))
FIVE = Position.deal(numbered_deck(5), 3)
CODE = Deal.of_position(FIVE, Rules(3), Kind.SHARED).name
PASSES = st.sampled_from([None, 1, 2, 30])


@given(games(), PASSES, games(), PASSES)
def test_printed_positions_are_read_back_with_their_own_rules(game, passes, other, its_passes):
    both = [replace(game.position, passes=passes), replace(other.position, passes=its_passes)]
    assert read("\n".join(map(str, both)), draw=3, passes=7) == both
    assert read(str(both[0]).replace(" ", "\xa0")) == both[:1]


def test_a_board_as_a_person_sees_it():
    position = Position.deal(numbered_deck(9), 1, 2).after(read_line("AD>F QD>2 D D"))
    lines = str(position).splitlines()
    assert lines[:2] == ["Rules: Draw 1, 2 passes left", "Foundations: AD"]
    assert lines[3] == f"Waste (top first): {position.waste[1]} 9C"
    assert lines[10].count("<") == len(position.columns[6].down)
    won = Position.deal(EASY_DECK, 1).after(EASY_OPENING)
    won = replace(won, columns=(won.columns[0],) * 7, stock=(), foundations=(13,) * 4)
    assert read(str(won)) == [won]


@pytest.mark.parametrize(
    "text",
    [
        "deal:5 Draw 3",
        "Draw 3\nDeal: #5",
        f"deal:{CODE}, draw three",
        "deal:\N{FULLWIDTH DIGIT FIVE} /DC 3",
        "#draw=3&deal=5",
        "Try https://example.org/play/#draw=3&deal=5!",
        "#draw=3&deck=deal:5",
        "id,deck,draw\nfirst,deal:5,3",
        "deck;note\n#draw=3&deal=5;hard",
        "note\tdeck\tdraw\nhard\thttps://example.org/#draw=3&deal=5\t3",
        json.dumps({"deck": "deal:5", "draw": 3}),
        json.dumps({"deck": "#lang=de&draw=3&deal=5"}),
    ],
)
def test_the_games_own_deals_stand_wherever_a_deck_can(text):
    assert read(text) == [FIVE]
    assert read(text, passes=2) == [replace(FIVE, passes=2)]


def test_a_link_brings_its_rules_and_its_moves():
    assert read("#draw=3&rules=vegas&deal=5", passes=1) == [replace(FIVE, passes=3)]
    assert read("#draw=3&deal=5&moves=5S>2,D") == [FIVE.after(read_line("5S>2 D"))]
    (found,) = Reader(UNKNOWN_LINK, with_unknowns=True)
    assert (found.position.stock, set(found.unknown)) == (FIVE.stock, set(FIVE.hidden))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("deal:5\ndeal:0", "line 2: deal numbers run from 1"),
        ("deal:5 with 2 passes", '"passes" cannot be read'),
        ("#draw=3&deal=5 in Draw 1", '"draw 1" cannot both be given'),
        ('{"deck": "#draw=3&deal=5", "draw": 1}', "cannot both be given"),
        ("#deal=5 #deal=6", "more than one link"),
        ("#deal=5&moves=KS>F", "at move 1, KS>F is not allowed"),
        ("4000141", "write this game's as deal:4000141"),
        ("", "no deal in it"),
    ],
)
def test_read_raises_the_first_error(text, cause):
    with pytest.raises(ReadError, match=cause):
        read(text)


def test_a_label_before_a_deck_and_a_comment_stay_what_they_were():
    digits = " ".join(f"{c.rank:02}{'CDHS'.index(c.suit) + 1}" for c in numbered_deck(5))
    assert read(f"#seed=7\n# deal:9 is next\nDeal: {digits}", 3) == [FIVE]


@pytest.mark.parametrize("scoring", Scoring)
@pytest.mark.parametrize("passes", [None, 1, 2, 3])
@pytest.mark.parametrize("draw", [1, 3])
def test_any_rules_come_through_their_text_a_link_and_a_position(draw, passes, scoring):
    rules = Rules(draw, passes, scoring)
    deal = Deal.named("5", rules, Kind.SHARED)
    assert Rules.parse(str(rules)) == rules
    assert read_link(write_link(Game(deal), with_moves=False)).deal == deal
    assert Deal.of_position(deal.start, Rules(draw), Kind.SHARED).rules == Rules(draw, passes)


def test_the_page_refuses_a_limit_that_it_does_not_offer_by_name():
    with pytest.raises(ReadError, match='does not have the rule "passes=4"'):
        read_entry("#draw=1&passes=4&deal=5", Rules(1))


def test_a_barred_board_has_its_next_card_last_and_its_draw_mode_below():
    first, again = read(BARRED + BARRED.replace("Count: 3", "Count: 1"))
    assert (first.draw, first.stock[:2], first.columns[1]) == (
        3,
        cards("9S 4D"),
        (cards("2D"), cards("7D")),
    )
    assert again == replace(first, draw=1)


@given(games())
def test_a_barred_board_in_mid_game_leaves_out_its_empty_piles(game):
    position = game.position

    def run(some):
        return "".join(map(str, some))

    waste = position.waste
    piles = {
        "Stock": run(position.stock[::-1]),
        "Waste": waste and f"{run(waste[:-1])}|{waste[-1]}",
    }
    piles |= {f"Foundation{n}": run(position.playable(s)) for n, s in enumerate("DCHS", 1)}
    for number, (down, up) in enumerate(position.columns, 1):
        piles[f"Tableau{number}"] = up and f"{run(down)}|{run(up)}"
    lines = [f"{label}: {text}" for label, text in piles.items() if text]
    assert read("\n".join([*lines, f"DrawCount: {position.draw}"])) == [position]


def test_enter_a_deal_can_reverse_a_stock_that_was_listed():
    plain, turned = (read_entry(NEXT_LAST, Rules(3), reverse_stock=each) for each in (False, True))
    assert (plain.may_be_reversed, [turned.game.position]) == (True, read(BARRED))
    assert plain.game.position.stock == turned.game.position.stock[::-1]
    for text in ("5", "kpat:617", "#deal=5"):
        assert read_entry(text, Rules(3), reverse_stock=True) == read_entry(text, Rules(3))
        assert not read_entry(text, Rules(3)).may_be_reversed


@pytest.mark.parametrize(
    ("text", "rules", "name"),
    [
        ("Vegas Draw 3 #4000141", "3/3/vegas", "4000141"),
        ("Vegas Draw 3\nWinnable deal 4000141", "3/3/vegas", "4000141"),
        ("Draw 3 · Medium · #2000005", "3", "2000005"),
        ("Daily · Draw 3 · Hard\nJan 2, 2027 · Winnable deal #2026300416", "3", "2026300416"),
        ("\uff14\uff10\uff10\uff10\uff11\uff14\uff11", "1", "4000141"),
        ("#\u0664\u066c\u0660\u0660\u0660\u066c\u0661\u0664\u0661", "1", "4000141"),
    ],
)
def test_enter_a_deal_reads_the_games_own_label_and_any_digits(text, rules, name):
    deal = read_entry(text, Rules(1)).game.deal
    assert (str(deal.rules), deal.name) == (rules, name)


def test_a_whole_label_names_its_scoring_and_has_no_words_to_pass_over():
    entered = read_entry("Draw 1 · Easy\nWinnable deal #9", Rules.of(3, Scoring.VEGAS))
    assert (entered.game.deal.rules, entered.passed_over) == (Rules(1), "")
    assert (
        read_entry("Draw 1 #9", Rules.of(3, Scoring.VEGAS)).game.deal.rules.scoring is Scoring.VEGAS
    )
    with pytest.raises(ReadError, match="passes"):
        read_entry("Draw 1 · 4 passes · #9", Rules(1))
