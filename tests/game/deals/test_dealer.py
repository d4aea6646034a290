from random import Random

import pytest

from engine import Position, numbered_deck
from engine.deals import Kind
from engine.rules import Rules
from game.deals import bank
from game.deals.dealer import Dealer
from game.deals.level import grade_for
from game.history.log import Log
from game.history.rows import Outcome, Row
from game.state.settings import Difficulty, Settings
from tests.rig import MemoryStorage, Rig
from tools.bank import SHELVES

EASY = Settings(difficulty=Difficulty.EASY)


@pytest.mark.parametrize(("rules", "grade"), SHELVES, ids=str)
def test_each_shelf_has_2000_deals_that_are_won_at_once(rules, grade):
    numbers = bank.numbers(bank.shelf_name(rules, grade))
    assert len(set(numbers)) == 2000
    for number in numbers[::100]:
        start = Position.deal(numbered_deck(number), rules.draw, rules.passes)
        assert start.after(bank.quick_win(start)).won


def test_no_deal_repeats_within_2000_even_across_reloads():
    storage, random = MemoryStorage(), Random(0)
    assert (
        len({Dealer(storage, random.randrange).deal(EASY, Log()).name for _ in range(2000)}) == 2000
    )


@pytest.mark.parametrize(("played", "next_one"), [(1, 1), (1900, 1900), (2000, 0)])
def test_a_years_deals_from_another_device_are_passed_over(played, next_one):
    names = list(map(str, bank.numbers("1-easy")))
    rows = [Row(n + 1, Outcome.WON, Rules(1), Kind.WINNABLE, names[n]) for n in range(played)]
    dealt = Dealer(MemoryStorage(), lambda _: 0).deal(EASY, Log().with_rows(new=rows))
    assert dealt.name == names[next_one]


def test_a_deal_whose_win_is_not_found_is_not_dealt(monkeypatch):
    monkeypatch.setattr(bank, "numbers", lambda _: [3, 5])
    assert Dealer(MemoryStorage(), lambda _: 0).deal(EASY, Log()).name == "5"


def level_after(results, draw=1, **changes):
    rows = []
    for name, result in enumerate(results):
        outcome, grade = Outcome(result), grade_for(Rules(1), rows).value
        rows.append(
            Row(1, outcome, Rules(1), Kind.WINNABLE, str(name), grade, moves=50)._replace(**changes)
        )
    return grade_for(Rules(draw), rows)


@pytest.mark.parametrize(
    ("results", "grade"),
    [("", "easy"), ("W", "easy"), ("WW", "medium"), ("WWL", "easy"), ("W" * 20, "expert")],
)
def test_my_level_starts_easy_and_follows_the_results(results, grade):
    assert level_after(results) == grade


def test_my_level_ignores_the_other_mode_practice_easy_wins_and_games_hardly_begun():
    assert level_after("WWWWW", draw=3) == level_after("WWWWW", practice=True) == "easy"
    assert level_after("W" * 20, grade="easy") == level_after("WWUUU", moves=3) == "medium"


def test_a_deal_that_is_won_at_the_third_try_is_a_win():
    tries = [
        Row(1, Outcome(each), Rules(1), Kind.WINNABLE, n, "easy", moves=50)
        for n in "12"
        for each in "ULW"
    ]
    assert grade_for(Rules(1), tries) == "medium"


def test_a_new_player_has_my_level_and_a_win_counts_for_the_very_next_deal():
    rig, grades = Rig(), []
    for _ in range(3):
        grades.append(rig.game.deal.grade)
        rig.play(bank.quick_win(rig.game.position))
        rig.do("new")
    assert grades == ["easy", "easy", "medium"]
