from random import Random

import pytest

from app.deals import bank
from engine import Position, numbered_deck
from engine.rules import Rules
from solver import Verdict, everyday, solve
from solver.grading import GRADES, grading
from solver.solving import result_of
from tools.bench.grades import wins
from tools.players import reshuffled


@pytest.mark.parametrize("draw", [1, 3])
def test_the_banks_grades_hold_and_another_player_feels_them(draw):
    for grade in GRADES:
        number = bank.numbers(bank.shelf_name(Rules(draw), grade))[-1]
        assert result_of(grading(Position.deal(numbered_deck(number), draw))) == grade
    won = [sum(wins("careful", draw, grade, index) for index in range(20)) for grade in GRADES]
    assert won == sorted(won, reverse=True)
    assert won[0] - won[-1] >= 12


@pytest.mark.parametrize("draw", [1, 3])
def test_the_grading_player_wins_only_what_can_be_won(draw):
    deals = [Position.deal(numbered_deck(number), draw) for number in range(1, 61)]
    won = [deal for deal in deals if everyday.wins(deal, Random(0))]
    assert {solve(deal, 60).verdict for deal in won[:8]} == {Verdict.WINNABLE}


def test_no_choice_of_the_grading_player_depends_on_a_face_down_card():
    for number in range(1, 30):
        deal = Position.deal(numbered_deck(number), 1)
        games = [everyday._Game(each, Random(0)) for each in (deal, reshuffled(deal, Random(0)))]
        assert games[0]._choice(True) == games[1]._choice(True)
