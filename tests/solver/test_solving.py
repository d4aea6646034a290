from itertools import count

import pytest

from klondike.labelled import labelled
from solver import Verdict, solve, solving
from tests.tables import table


def solve_in_slices(position, slices):
    """With a clock that counts its readings, the result is the same on any machine."""
    return solve(position, slices, clock=count().__next__)


@pytest.mark.parametrize(
    ("file", "rows", "least_decided"),
    [
        ("deals-draw1.tsv", 80, 76),
        ("deals-draw3.tsv", 80, 72),
        ("positions.jsonl", 300, 290),
        ("reported-deals.tsv", 3, 3),
    ],
)
def test_no_verdict_is_wrong_and_every_win_replays(file, rows, least_decided):
    decided = 0
    for case in labelled(file)[:rows]:
        solution = solve_in_slices(case.position, 400)
        if solution.verdict is not Verdict.UNKNOWN:
            decided += 1
            assert case.verdict in (solution.verdict, Verdict.UNKNOWN), case.name
        assert case.position.after(solution.moves).won == (solution.verdict is Verdict.WINNABLE)
    assert decided >= least_decided


def test_cards_come_back_from_the_foundations_when_they_must():
    cases = [case for case in labelled("positions.jsonl") if case.row.get("needs")]
    assert len(cases) == 43
    for case in cases:
        assert solve_in_slices(case.position, 20_000).verdict is Verdict.WINNABLE, case.name


def test_a_won_position_needs_no_moves():
    solution = solve(table(home="KC KD KH KS"))
    assert (solution.verdict, solution.moves) == (Verdict.WINNABLE, ())


def test_out_of_time_or_memory_is_unknown(monkeypatch):
    hard = labelled("reported-deals.tsv")[2]
    assert solve_in_slices(hard.position, 1).verdict is Verdict.UNKNOWN
    monkeypatch.setattr(solving, "MOST_NODES", 100)
    solution = solve(hard.position, seconds=1000)
    assert solution.verdict is Verdict.UNKNOWN
    assert solution.nodes < 200
