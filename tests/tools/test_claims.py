"""The coach's sentences, against checks that share no code with it."""

import pytest

from engine.moves import read_line
from engine.rules import USUAL_RULES
from tests.tables import table
from tools.bench.claims import by_hints, in_review
from tools.claims import Scene, false_sentences


@pytest.mark.parametrize("rules", USUAL_RULES)
def test_hints_alone_win_and_say_nothing_false(rules):
    for index in range(3):
        is_winnable, won, _, false = by_hints(rules, index)
        assert (won or not is_winnable, false) == (True, [])


@pytest.mark.parametrize("rules", USUAL_RULES)
def test_lessons_say_nothing_false(rules):
    counts, false = zip(
        *(in_review(rules, index) for index in range(32 if rules.passes == 1 else 16)), strict=True
    )
    assert (sum(counts) > 3, any(false)) == (True, False)


@pytest.mark.parametrize(
    ("sentence", "is_true"),
    [
        ("7♦ onto 8♠ took the place that 7♥ needed.", True),
        ("7♦ onto 8♠ left no place for 7♥.", False),
        ("7♦ onto 8♠, to turn a card.", False),
        ("7♥ onto 8♠, to turn a card.", False),
        ("7♦ onto 8♠ put 7♥ out of reach.", False),
        ("7♦ onto 8♠ gives away too much.", False),
    ],
)
def test_the_checks_can_fail(sentence, is_true):
    move, better = read_line("7D>1 7H>1")
    scene = Scene(table("8S", "2C | 7H", waste="7D"), move, (better,))
    assert [*false_sentences(sentence, scene)] == ([] if is_true else [sentence])
