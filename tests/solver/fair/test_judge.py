from random import Random

import pytest

from engine.deals import Deal, Kind
from engine.game import Game
from engine.moves import read_line
from engine.rules import Rules
from solver.coach.analysis import stretches
from solver.fair.judge import judging
from solver.fair.player import playing_out
from solver.solving import result_of
from tests.tables import SLIP, SLIP_DEAL
from tools.players import reshuffled


def judged(game):
    return [
        j
        for _, s in stretches(game)
        for j in result_of(judging(s.position, s.moves, set(s.unseen)))
    ]


@pytest.mark.parametrize(("draw", "quick", "deals"), [(1, True, 4), (1, False, 4), (3, False, 2)])
def test_the_fair_players_own_moves_are_never_faulted(draw, quick, deals):
    for number in range(1, deals + 1):
        deal = Deal.named(str(number), Rules(draw), Kind.SHARED)
        given = result_of(playing_out(deal.start, quick=quick))
        game = Game(deal).play(move for advice in given for move in advice.moves)
        assert not [j for j in judged(game) if j.mistake or j.doubt]


def test_a_mistake_names_what_it_blocked_and_does_not_depend_on_hidden_cards():
    position = SLIP_DEAL.start.after(SLIP[:-1])
    (first, *others) = [
        result_of(judging(reshuffled(position, Random(seed)), SLIP[-1:], set()))[0]
        for seed in range(3)
    ]
    assert str(first.mistake.diagnosis.shut.card) == "7H"
    assert all(each.mistake == first.mistake for each in others)


def test_a_plan_that_needs_an_unseen_stock_card_is_not_held_against_the_player():
    code = "006CY3JHQNSH940A7ZK1HKBNNQHDH921TKW0P6KR98RSQF01001233324363F1"
    position, move = Deal.named(code, Rules(1), Kind.SHARED).start, read_line("QH>1")
    (seen,) = result_of(judging(position, move, set()))
    (unseen,) = result_of(judging(position, move, set(position.stock)))
    assert (bool(seen.mistake or seen.doubt), unseen.mistake, unseen.doubt) == (True, None, None)
