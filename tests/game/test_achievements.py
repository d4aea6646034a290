from datetime import date, timedelta

import pytest

from engine.deals import Kind
from engine.game import Help
from engine.rules import Rules
from game.achievements import Achievement, achievements, brought_by
from game.deals.daily import Tier, medals, number_of
from game.history.log import Log
from game.history.rows import Outcome, Row
from solver import solve
from solver.coach.advice import Decisions
from tests.rig import Rig, sample_save
from tests.tables import CHOICE_DECK, link

WIN = Row(1, Outcome.WON, Rules(1), Kind.WINNABLE, "1", seconds=400, help=frozenset({Help.UNDO}))
DAYS = [date(2027, 2, 20) + timedelta(days=later) for later in range(40)]


def log_of(rows):
    return Log().with_rows(new=[row._replace(id=id) for id, row in enumerate(rows, 1)])


def earned(*rows):
    found = achievements(log_of(rows).with_statistics_reset())
    return {each.achievement.name for each in found if each.stars} - {"WINS"}


def progress(log, achievement):
    (found,) = [each for each in achievements(log) if each.achievement is achievement]
    return found.so_far, found.stars, found.goal


@pytest.mark.parametrize(
    ("changes", "names"),
    [
        ({}, ""),
        ({"help": frozenset()}, "NO_HELP"),
        ({"grade": "expert"}, "HARD EXPERT"),
        ({"rules": Rules.parse("3/3/vegas")}, "DRAW_3 VEGAS"),
        ({"seconds": 179}, "QUICK"),
        ({"decisions": Decisions(5, 5)}, "FLAWLESS"),
        ({"decisions": Decisions(4, 4)}, ""),
        ({"grade": "expert", "outcome": Outcome.WON_IN_PRACTICE}, ""),
        ({"grade": "expert", "outcome": Outcome.LOST}, ""),
    ],
)
def test_one_win_and_what_it_achieves_through_a_reset(changes, names):
    assert earned(WIN._replace(**changes)) == set(names.split())


def test_a_count_climbs_through_its_tiers_and_a_win_brings_only_the_tier_that_it_reached():
    counts = [progress(log_of([WIN] * n), Achievement.WINS) for n in (0, 24, 25, 2500)]
    assert counts == [(0, 0, 1), (24, 1, 25), (25, 2, 100), (2500, 5, None)]
    assert [brought_by(log_of([WIN] * n), n) for n in (24, 25, 26)] == [[], [("wins", 25)], []]
    old = Rig(storage=sample_save(1))
    assert progress(old.state.log, Achievement.WINS)[0] == old.record(1).wins + old.record(3).wins


def test_either_deal_of_a_day_counts_for_days_in_a_row_but_only_one_is_a_challenge():
    week = [WIN._replace(day=day, name=number_of(day, 1, Tier.EASY)) for day in DAYS[:7]]
    assert (earned(*week[1:]), earned(*week)) == (set(), {"DAYS_IN_A_ROW"})
    assert earned(WIN._replace(day=DAYS[0], name=number_of(DAYS[0], 1, Tier.CHALLENGE))) == {
        "CHALLENGES"
    }


def test_after_a_year_of_five_wins_a_day_there_are_still_steps_ahead():
    days = [date(2027, 1, 1) + timedelta(later) for later in range(365)]
    log = log_of([WIN._replace(day=day) for day in days] + [WIN] * 4 * 365)
    climbing = {each.achievement.name for each in achievements(log) if each.stars and each.goal}
    assert climbing == {"WINS", "DAYS_IN_A_ROW", "CHALLENGES", "GOLD_MEDALS"}


def test_a_borrowed_card_is_remembered_after_the_moves_are_gone():
    rig = Rig()
    rig.open_link(link(CHOICE_DECK))
    rig.play("AH>F AH>2")
    rig.play(solve(rig.game.position, 60).moves)
    rig.do("new")
    assert (Achievement.BORROWED, 1) in brought_by(rig.state.log, rig.rows[0].id)
    rig.on_game("delete-game", rig.rows[0])
    assert (Achievement.BORROWED, 1) in achievements(rig.reopened().state.log)


def test_a_month_that_is_begun_on_the_20th_still_has_its_medal():
    assert list(medals(DAYS[:6]).values()) == []
    assert list(medals(DAYS[:24]).values()) == ["bronze", "silver"]
    assert list(medals(DAYS).values()) == ["bronze", "gold"]
