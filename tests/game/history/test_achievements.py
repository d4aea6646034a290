from datetime import date, timedelta

import pytest

from engine.deals import Kind
from engine.game import Help
from engine.rules import Rules
from game.deals.daily import medals
from game.history.achievements import Achievement, achievements, brought_by
from game.history.log import Log
from game.history.rows import Outcome, Row
from solver import solve
from solver.coach.advice import Decisions
from tests.rig import Rig, sample_save
from tests.tables import CHOICE_DECK, link

WIN = Row(1, Outcome.WON, Rules(1), Kind.WINNABLE, "1", seconds=400, help=frozenset({Help.UNDO}))
DAYS = [date(2027, 2, 20) + timedelta(days=later) for later in range(40)]


def earned(*rows):
    log = Log().with_rows(new=[row._replace(id=id) for id, row in enumerate(rows, 1)])
    return {each.name for each in achievements(log.with_statistics_reset())} - {"FIRST_WIN"}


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


def test_counts_and_a_week_of_days():
    assert (earned(*[WIN] * 24), earned(*[WIN] * 25)) == (set(), {"WINS_25"})
    week = [WIN._replace(day=day) for day in DAYS[:7]]
    assert (earned(*week[1:]), earned(*week)) == (set(), {"DAILY_WEEK"})
    assert Achievement.FIRST_WIN in achievements(Rig(storage=sample_save(1)).state.log)


def test_a_borrowed_card_is_remembered_after_the_moves_are_gone():
    rig = Rig()
    rig.open_link(link(CHOICE_DECK))
    rig.play("AH>F AH>2")
    rig.play(solve(rig.game.position, 60).moves)
    rig.do("new")
    assert Achievement.BORROWED in brought_by(rig.state.log, rig.rows[0].id)
    rig.on_game("delete-game", rig.rows[0])
    assert Achievement.BORROWED in achievements(rig.reopened().state.log)


def test_a_month_that_is_begun_on_the_20th_still_has_its_medal():
    assert list(medals(DAYS[:6]).values()) == []
    assert list(medals(DAYS[:24]).values()) == ["bronze", "silver"]
    assert list(medals(DAYS).values()) == ["bronze", "gold"]
