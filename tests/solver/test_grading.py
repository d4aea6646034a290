from dataclasses import replace
from random import Random

import pytest

from app.deals.proofs import Proof
from engine import Position, numbered_deck
from engine.position import Column
from solver import grading
from solver.bits import BIT
from solver.fair.player import winning_fairly
from solver.model import Model
from solver.solving import result_of
from tests.app.rig import BANK
from tools.bench.grades import casual_player_wins

PROOFS = list(map(Proof.parse, BANK))


def start(proof):
    return Position.deal(numbered_deck(int(proof.number)), int(proof.rules))


def states_of_a_game(position, seed):
    """Each state that the grading player chooses a move in."""
    states = []

    class Watched(Model):
        def plays(self, state):
            states.append(state)
            return super().plays(state)

    grading._wins_a_game(Watched(position), Random(seed))
    return states


def with_shuffled(position, hidden, random):
    others = iter(random.sample(hidden, len(hidden)))
    columns = tuple(
        Column(tuple(next(others) if card in hidden else card for card in down), up)
        for down, up in position.columns
    )
    return replace(position, columns=columns)


def test_no_choice_of_the_grading_player_depends_on_a_card_that_is_still_face_down():
    """At each point of a game, the cards yet unseen are shuffled, and it is played again."""
    compared = 0
    for seed, proof in enumerate(PROOFS[::10]):
        position = start(proof)
        states = states_of_a_game(position, seed)
        face_down = [card for column in position.columns for card in column.down]
        for made, (up, locked, *_) in enumerate(states):
            hidden = [card for card in face_down if BIT[card] & locked & ~up]
            if len(hidden) > 1:
                again = states_of_a_game(with_shuffled(position, hidden, Random(made)), seed)
                assert again[: made + 1] == states[: made + 1]
                compared += 1
    assert compared > 500


@pytest.mark.parametrize("draw", ["1", "3"])
def test_the_banks_grades_hold_and_another_player_feels_them(draw):
    wins = {}
    for grade in ("easy", "expert"):
        deals = [start(p) for p in PROOFS if (p.rules, p.grade) == (draw, grade)]
        assert {result_of(grading.grading(deal)) for deal in deals[:3]} == {grade}
        wins[grade] = sum(casual_player_wins(deal, Random(0)) for deal in deals)
    assert wins["easy"] > 2 * wins["expert"]


def test_only_an_expert_deal_may_need_luck_and_the_bank_says_truly_which_do():
    assert {proof.grade for proof in PROOFS if proof.fairness == "luck"} == {"expert"}
    for proof in [*PROOFS[:220:16], *PROOFS[220::75]]:
        assert result_of(winning_fairly(start(proof))) == (proof.fairness == "fair")
