from itertools import count, pairwise
from random import Random
from statistics import median

import pytest

from engine import Position
from engine.moves import DRAW
from klondike.labelled import labelled
from solver import Verdict, solve
from solver.bits import BIT
from solver.lines.moves import line_of, moves_of
from solver.solving import Solving
from tests.tables import cards, table


def solved(position, **options):
    return Solving(position, 3000, count().__next__, **options).finish()


@pytest.fixture(scope="module", params=[1, 3])
def wins(request):
    cases = labelled(f"deals-draw{request.param}.tsv")[:40]
    lines = [(c.position, solved(c.position).moves) for c in cases if c.verdict == "winnable"]
    return [(position, line) for position, line in lines if line]


def test_lines_are_short(wins):
    assert median(len(line) for _, line in wins) <= {1: 120, 3: 110}[wins[0][0].draw]


def test_a_card_waits_to_go_home_rather_than_make_its_run_hop():
    position = table("KS QH", "KC", "KH", "KD", home="QC QD JH QS")
    plan = [(BIT[card], True) for card in cards("KS QH KC KH KD")]
    assert len(moves_of(position, plan)[0]) == 6
    assert [move.card for move in line_of(position, plan)] == list(cards("QH KS KC KH KD"))


def test_lines_never_circle_the_stock_or_take_a_move_straight_back(wins):
    for position, line in wins:
        seen = {position}
        for move, following in pairwise(line):
            hidden, position = position.face_down, position.play(move)
            assert position not in seen
            seen.add(position)
            # A card may have to step aside so that the parent beneath it is turned over.
            assert move == DRAW or move.card != following.card or position.face_down < hidden


def test_after_a_move_off_the_line_it_is_usually_mended_with_no_search(wins):
    random, mended, winnable = Random(0), 0, 0
    for position, line in wins:
        at = random.randrange(60)
        position = position.after(line[:at])
        if others := [move for move in position.legal_moves() if move != line[at]]:
            position = position.play(random.choice(others))
            solution = solved(position, old_line=line[at:])
            assert position.after(solution.moves).won == (solution.verdict is Verdict.WINNABLE)
            winnable += solution.verdict is Verdict.WINNABLE
            mended += bool(solution.moves) and solution.nodes == 0
    assert mended > winnable * 0.7


def test_a_draw_1_line_does_not_go_round_the_stock_for_every_card():
    deck = """9H AC 9C 6S 4H KC 7C QD 8S 5C 7S 9D 6C 3C 6D AD 8C TH 3D 5S KS AH AS 7H KH 7D 4C JH 5D
    5H QC KD 4S 8D 4D QS JC 2H 8H TC 3H 2C QH 3S JD 2S 9S 2D 6H TD TS JS"""
    assert len(solve(Position.deal(cards(deck), 1), 60).moves) <= 130
