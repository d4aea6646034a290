from dataclasses import replace
from itertools import product
from random import Random

import pytest

from engine import Position, numbered_deck
from engine.moves import DRAW, HOME
from solver import advise
from solver.fair import weights
from solver.fair.player import playing_out
from solver.solving import result_of
from tools.bench.unseen import played
from tools.players import reshuffled

RULES = list(product((1, 3), (1, 2, 3, None)))


@pytest.mark.parametrize(("draw", "passes"), RULES)
def test_a_plan_is_legal_ends_at_the_first_new_card_and_depends_on_no_unseen_one(draw, passes):
    for number in range(1, 4):
        random = Random(number)
        position = replace(Position.deal(numbered_deck(number), draw), passes=passes)
        unseen = {*position.stock}
        while not position.is_open and (advice := advise(position, True, unseen)).moves:
            twin = reshuffled(position, random, unseen)
            assert advise(twin, True, twin.stock[len(twin.stock) - len(unseen) :]) == advice
            before_last = position.after(advice.moves[:-1])
            assert (before_last.hidden, unseen - {*before_last.stock}) == (position.hidden, set())
            is_led = random.random() < 0.9  # It must also serve a player who goes their own way.
            position = position.after(
                advice.moves if is_led else [random.choice(position.legal_moves())]
            )
            unseen -= {*position.waste}


@pytest.mark.parametrize(("draw", "passes", "least"), [(1, 1, 8.5), (3, 3, 9)])
def test_under_a_limit_it_sends_many_cards_home_and_expects_about_as_many(draw, passes, least):
    games = [played(draw, passes, number) for number in range(100)]
    home, expected = (sum(each) / 100 for each in zip(*(game[:2] for game in games), strict=True))
    assert home > least
    assert expected == pytest.approx(home, abs=2.5)


def test_with_a_limit_it_plays_the_waste_before_a_tap_buries_it():
    position = replace(Position.deal(numbered_deck(1), 1), passes=1)
    ace = next(card for card in position.stock[:-1] if card.rank == 1)
    position = position.after([DRAW] * (position.stock.index(ace) + 1))
    plan = advise(position, unseen=position.stock).moves
    assert ace in [move.card for move in plan] or DRAW not in plan


def test_with_nothing_to_gain_it_stops_and_counts_the_cards_at_home():
    position = replace(Position.deal(numbered_deck(11), 1), passes=1)
    given = result_of(playing_out(position, quick=True, unseen={*position.stock}))
    end = position.after(move for advice in given for move in advice.moves)
    assert (given[-1].moves, given[-1].chance, end.stock) == ((), 0, ())
    assert given[-1].cards == pytest.approx(sum(end.foundations), abs=0.01)
    assert HOME not in [move.to for move in end.legal_moves()]


def test_the_weights_that_the_page_fetches_give_the_same_advice(monkeypatch):
    deals = [replace(Position.deal(numbered_deck(5), draw), passes=n) for draw, n in RULES]

    def advice():
        return [advise(deal, True, unseen) for deal in deals for unseen in ((), deal.stock)]

    from_files = advice()
    weights.supply(weights.all_files())
    weights.learnt.cache_clear()
    monkeypatch.setattr(weights, "get_data", None)
    assert advice() == from_files
