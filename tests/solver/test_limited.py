import time
from dataclasses import replace
from itertools import count

import pytest

from engine import ReadError
from klondike.labelled import labelled
from solver import Verdict, advise, limited
from solver.most_home import sending_most_home
from solver.solving import Solving, result_of
from tests.tables import table
from tools import soundness


@pytest.mark.parametrize("draw", [1, 3])
def test_verdicts_agree_with_the_labels_and_wins_keep_to_the_limit(draw):
    decided = 0
    for case in labelled(f"vegas-draw{draw}.tsv")[:40]:
        solution = Solving(case.position, 100, count().__next__).finish()
        assert {solution.verdict, case.verdict} != {Verdict.WINNABLE, Verdict.UNWINNABLE}
        assert case.position.after(solution.moves).won == (solution.verdict is Verdict.WINNABLE)
        decided += solution.verdict is not Verdict.UNKNOWN
    assert decided > 20


def test_losses_and_the_most_cards_home_agree_with_a_plain_search():
    tally = soundness.check_limited(300, seed=0, most_positions=400)
    assert tally["limited wins replayed"] > 80
    assert tally["limited losses and their most cards home confirmed"] > 80


def test_the_check_notices_a_search_that_forgets_where_the_stock_stands(monkeypatch):
    monkeypatch.setattr(limited, "_no_better_than", lambda *_: -1)
    with pytest.raises(AssertionError, match=r"false loss|not the most"):
        soundness.check_limited(2000, seed=0, most_positions=400)


def test_the_most_cards_home_may_need_a_card_to_be_left_in_the_waste():
    position = replace(table("KC", stock="JS KS QS", waste="TS", home="QC KD KH 8S"), passes=1)
    most = result_of(sending_most_home(position, 60, time.process_time))
    assert (most.cards, most.is_proved) == (47, True)
    assert sum(position.after(most.moves).foundations) == 47


def test_the_fair_player_says_why_it_has_no_advice():
    with pytest.raises(ReadError, match="no advice with a limit on passes"):
        advise(labelled("vegas-draw1.tsv")[0].position)
