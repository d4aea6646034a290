from dataclasses import replace

import pytest

from engine import IllegalMoveError, Position, ReadError, numbered_deck
from engine.deals import Deal, Kind
from engine.finish import finishing_line
from engine.formats.entry import read_entry
from engine.formats.links import read_link, write_link
from engine.game import Game
from engine.moves import DRAW
from engine.rules import Rules, Scoring
from tests.tables import CHOICE_DECK, link, played, table


@pytest.mark.parametrize(
    ("draw", "passes", "taps"), [(1, 1, 24), (3, 3, 26), (3, 1, 8), (1, 2, 49)]
)
def test_the_stock_may_be_gone_through_only_so_often(draw, passes, taps):
    spent = Position.deal(numbered_deck(5), draw, passes=passes).after([DRAW] * taps)
    assert (spent.stock, spent.allows(DRAW), DRAW in spent.legal_moves()) == ((), False, False)
    with pytest.raises(IllegalMoveError, match="may not be turned over again"):
        spent.play(DRAW)


@pytest.mark.parametrize("passes", [0, -1, 1.5, "many"])
def test_a_limit_that_makes_no_sense_is_refused(passes):
    with pytest.raises(ReadError, match="passes must be from 1"):
        Position.deal(numbered_deck(5), 1, passes=passes)


def test_a_deal_costs_52_a_card_pays_5_and_time_costs_nothing():
    game = read_link(f"{link(CHOICE_DECK)}&rules=vegas")
    assert (game.deal.rules, game.score) == (Rules(1, 1, Scoring.VEGAS), -52)
    game = played(game, "AH>F D AC>F").tick(500_000)
    assert [g.score for g in (game, game.undo(), played(game, "AH>2"))] == [-42, -47, -47]


def test_a_limit_on_passes_and_the_scoring_are_separate_rules():
    deal = Deal.of_deck(CHOICE_DECK, Rules(1, passes=2), Kind.SHARED)
    game = played(Game(deal), "AH>F" + " D" * 24)
    assert (game.score, played(game, "D " * 25).position.allows(DRAW)) == (10, False)


def test_undo_gives_a_pass_back():
    game = played(read_link("#draw=3&rules=vegas&deal=5"), "D " * 9)
    assert (game.position.passes, game.undo().position.passes) == (2, 3)


def test_auto_complete_keeps_to_the_limit():
    ending = table(waste="QS KS", home="KC KD KH JS")
    assert [bool(finishing_line(replace(ending, passes=n))) for n in (1, 2)] == [False, True]


@pytest.mark.parametrize("taps", [0, 12])
def test_links_and_codes_carry_the_rules_and_the_passes_left(taps):
    game = played(read_link("#draw=3&rules=Vegas&deal=5"), "D " * taps)
    assert write_link(game, with_moves=False) == "#draw=3&rules=vegas&deal=5"
    assert read_link(write_link(game, with_moves=True)).position == game.position
    code = Deal.of_position(game.position, game.deal.rules, Kind.SHARED).name
    entered = read_entry(code, Rules.of(3, Scoring.VEGAS)).game
    assert (entered.position, entered.practice) == (game.position, bool(taps))


def test_other_rules_are_refused():
    with pytest.raises(ReadError, match='does not have the rule "rules=reno"'):
        read_link("#rules=reno&deal=5")
