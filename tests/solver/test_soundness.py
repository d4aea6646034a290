import pytest

from klondike.labelled import labelled
from solver import Verdict, model
from solver.losses.openings import Openings
from solver.losses.prover import Prover
from solver.model import Model
from tools import soundness


def test_no_way_of_saying_lost_is_ever_wrong_on_small_positions():
    tally = soundness.check(2000, seed=0, most_positions=400)
    assert tally["wins replayed"] > 1000
    for claimant in ("search", "fixpoint", "prover", "open stock"):
        assert tally[f"losses by {claimant} confirmed"] >= 10


def test_the_check_notices_a_search_without_worry_back(monkeypatch):
    monkeypatch.setattr(model, "fetches", lambda *_: [])
    with pytest.raises(AssertionError, match="false loss"):
        soundness.check(2000, seed=0, most_positions=400)


def test_the_check_notices_a_prover_that_never_opens_the_stock(monkeypatch):
    monkeypatch.setattr(Openings, "__missing__", lambda self, _: self._at_start)
    with pytest.raises(AssertionError, match=r"false loss by .*prover"):
        soundness.check(2000, seed=0, most_positions=400)


def test_the_quick_proof_catches_many_lost_deals_and_no_winnable_one():
    cases = labelled("deals-draw1.tsv") + labelled("deals-draw3.tsv") + labelled("positions.jsonl")
    caught = [case.verdict for case in cases if Prover(Model(case.position)).plainly_lost()]
    assert Verdict.WINNABLE not in caught
    assert len(caught) > 150
