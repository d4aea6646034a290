from dataclasses import replace
from random import Random

import pytest

from engine import Position, numbered_deck
from engine.rules import Rules
from game.deals import bank
from solver import Verdict, everyday, solve
from solver.grading import GRADES, grading
from solver.solving import result_of
from tools.bench.grades import wins

HABITS = [everyday.HASTY, everyday.CAREFUL, everyday.PLANNER]


@pytest.mark.parametrize("draw", [1, 3])
def test_the_banks_grades_hold_and_another_player_feels_them(draw):
    for grade in GRADES:
        number = bank.numbers(bank.shelf_name(Rules(draw), grade))[-1]
        assert result_of(grading(Position.deal(numbered_deck(number), draw))) == grade
    won = [sum(wins("careful", draw, grade, index) for index in range(20)) for grade in GRADES]
    assert won == sorted(won, reverse=True)
    assert won[0] - won[-1] >= 12


@pytest.mark.parametrize("habits", HABITS)
@pytest.mark.parametrize("draw", [1, 3])
def test_a_grading_player_wins_only_what_can_be_won(draw, habits):
    deals = [Position.deal(numbered_deck(number), draw) for number in range(1, 61)]
    won = [deal for deal in deals if everyday.wins(deal, habits, Random(0))]
    assert {solve(deal, 60).verdict for deal in won[:8]} == {Verdict.WINNABLE}


@pytest.mark.parametrize("habits", HABITS)
def test_no_choice_of_a_grading_player_depends_on_a_card_that_is_still_face_down(habits):
    """At each point of a game, the cards yet unseen are shuffled, and it is played again."""

    def choices(deal, seed):
        made = []

        class Watched(everyday._Game):
            def _choice(self, is_stuck):
                hidden = [card for down, _ in self._columns for card in down]
                made.append((repr(move := super()._choice(is_stuck=is_stuck)), hidden))
                return move

        Watched(deal, habits, Random(seed)).is_won()
        return made

    compared = 0
    for number in range(1, 13):
        deal = Position.deal(numbered_deck(number), 1 if number % 2 else 3)
        for made, (_, hidden) in enumerate(game := choices(deal, number), 1):
            swap = dict(zip(hidden, Random(made).sample(hidden, len(hidden)), strict=True))
            columns = (c._replace(down=tuple(swap.get(d, d) for d in c.down)) for c in deal.columns)
            again = choices(replace(deal, columns=tuple(columns)), number)
            assert [move for move, _ in again[:made]] == [move for move, _ in game[:made]]
            compared += len(hidden) > 1
    assert compared > 500


@pytest.mark.parametrize("draw", [1, 3])
def test_expert_is_hard_for_each_grading_player_in_games_that_did_not_grade_it(draw):
    numbers = bank.numbers(bank.shelf_name(Rules(draw), "expert"))[:100]
    deals = [Position.deal(numbered_deck(number), draw) for number in numbers]
    for habits in HABITS:
        assert sum(everyday.wins(deal, habits, Random(7)) for deal in deals) < 30
