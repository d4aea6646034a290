from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Position, numbered_deck
from engine.moves import DRAW, HOME
from solver import Advice, Verdict, advise, solve
from solver.fair.player import playing_out
from solver.solving import result_of
from tests.tables import games, table
from tools.players import reshuffled


@settings(max_examples=40)
@given(games(), st.booleans(), st.integers())
def test_advice_is_the_same_whatever_lies_face_down(game, quick, seed):
    shuffled = reshuffled(game.position, Random(seed))
    assert advise(shuffled, quick) == advise(game.position, quick)


@given(games())
def test_a_plan_is_legal_and_only_its_last_move_turns_a_card(game):
    position, moves = game.position, advise(game.position, quick=True).moves
    if not moves:
        assert solve(position, 60).verdict is Verdict.UNWINNABLE
    else:
        assert position.after(moves[:-1]).face_down == position.face_down
        assert position.after(moves).face_down == position.face_down - 1


@pytest.mark.parametrize(("draw", "least"), [(1, 26), (3, 14)])
def test_it_wins_far_more_than_a_casual_player_and_makes_no_needless_trip_home(draw, least):
    wins = 0
    for number in range(1000, 1040):
        given = result_of(playing_out(Position.deal(numbered_deck(number), draw), quick=True))
        wins += bool(given[-1].moves)
        for moves in (advice.moves for advice in given if advice.chance < 1):
            for index, move in enumerate(moves):
                # In Draw 3 a card may have to wait at home, since the waste will not show it again.
                later = moves[index + 1 :] if draw == 1 else moves[index + 1 : index + 2]
                assert move.to != HOME or move.card not in [each.card for each in later]
    assert wins >= least


def test_with_every_card_known_it_is_sure():
    ending = table("KS | KH", "QH", home="KC KD JH QS")
    assert ending.after(advise(ending).moves).face_down == 0
    assert advise(ending).chance == 1
    ending = ending.after(advise(ending).moves)
    assert ending.after(advise(ending).moves).won
    assert advise(ending.after(advise(ending).moves)) == Advice((), 1.0)


def test_in_draw_1_a_move_that_turns_a_card_seldom_waits_for_the_stock():
    waits = []
    for number in range(1, 13):
        position = Position.deal(numbered_deck(number), 1)
        for advice in result_of(playing_out(position, quick=True)):
            if any(position.play(m).face_down < position.face_down for m in position.legal_moves()):
                waits.append(DRAW in advice.moves)
            position = position.after(advice.moves)
    assert 0 < sum(waits) < 0.1 * len(waits)


def test_the_last_card_is_turned_at_once_if_that_wins():
    ending = table("QH | KD", "JH", "KS QD", "KH", home="KC JD TH QS")
    assert [str(move.card) for move in advise(ending).moves] == ["KD"]
