import time
from dataclasses import replace
from itertools import count, product

import pytest

from engine import Position, numbered_deck
from engine.moves import DRAW
from klondike.labelled import labelled
from solver import Verdict, limited
from solver.cursor import no_better_than
from solver.losses.last_pass import most_home
from solver.model import PASS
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
    assert tally["limited losses and their most cards home confirmed"] > 60


@pytest.mark.long
def test_verdicts_and_the_most_cards_home_agree_with_a_plain_search_under_each_limit():
    tally = soundness.check_each_limit(400, seed=0, most_positions=1000)
    assert len([outcome for outcome in tally if "confirmed" in outcome]) == 8


def test_the_check_notices_a_last_pass_that_forgets_the_waste(monkeypatch):
    def forgetful(model, state, cards, turned, draw):
        return most_home(model, state, cards[turned:], 0, draw)

    monkeypatch.setattr(limited, "most_home", forgetful)
    with pytest.raises(AssertionError, match=r"false loss|not the most"):
        soundness.check_limited(300, seed=0, most_positions=400)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_cursor_covers_only_those_that_taps_reach_with_as_many_passes(draw):
    deal = Position.deal(numbered_deck(1), draw)
    for passes, turned in product((1, 2, 3), range(25)):
        position = replace(
            deal, passes=passes, waste=deal.stock[:turned], stock=deal.stock[turned:]
        )
        reached = {(position.passes, turned)}
        while position.can_tap_stock:
            position = position.play(DRAW)
            reached.add((position.passes, len(position.waste)))
        covered = no_better_than(passes * PASS + turned, draw)
        for left, size in product((1, 2, 3), range(25)):
            if covered >> left * PASS + size & 1:
                assert any((more, size) in reached for more in range(left, 4))


def test_the_most_cards_home_may_need_a_card_to_be_left_in_the_waste():
    position = replace(table("KC", stock="JS KS QS", waste="TS", home="QC KD KH 8S"), passes=1)
    most = result_of(sending_most_home(position, 60, time.process_time))
    assert (most.cards, most.is_proved) == (47, True)
    assert sum(position.after(most.moves).foundations) == 47
