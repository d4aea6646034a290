import hashlib
from datetime import date

import pytest

from app.commands import Command
from app.deals import daily
from app.history.records import Daily, calendar
from solver import solve
from solver.solving import Polish
from tests.app.rig import Rig
from tools.bank import DAILY, winning_line


def test_the_daily_table_is_frozen_and_wraps():
    assert (
        hashlib.sha256(DAILY.read_text().encode())
        .hexdigest()
        .startswith("2b7dcdb7483bc965870ceb4b")
    )
    for draw in (1, 3):
        numbers = daily.numbers(draw)
        assert len(set(numbers)) == 3653
        assert daily.deal_of(date(2026, 1, 2), draw).name == numbers[1]
        assert daily.deal_of(date(2036, 1, 3), draw).name == numbers[1]
        assert all(winning_line(int(n), draw, Polish.TIDY, slices=10_000) for n in numbers[::150])


@pytest.mark.parametrize(
    ("days", "streak"), [("", 0), ("02", 1), ("01", 1), ("28 01 02", 3), ("27 28", 0), ("28 02", 1)]
)
def test_the_daily_streak(days, streak):
    won = [f"2027-0{2 if day > '20' else 3}-{day}" for day in days.split()]
    assert daily.streak(frozenset(won), date(2027, 3, 2)) == streak


def test_a_daily_win_is_recorded_under_its_own_day():
    rig = Rig()
    rig.session.do(Command.PLAY_DAILY, daily.deal_of(date(2026, 3, 4), 3))
    rig.do("draw", "restart")
    while not rig.game.won:
        rig.play([rig.hint()])
    rig.do("reset-statistics")
    assert calendar(rig.reopened().state.log) == {("2026-03-04", 3): Daily.WON}


def test_a_daily_deal_won_at_the_first_attempt_without_help_is_marked():
    rig, deal = Rig(), daily.deal_of(date(2026, 3, 4), 1)
    rig.session.do(Command.PLAY_DAILY, deal)
    rig.play(solve(deal.start).moves)
    assert calendar(rig.state.log) == {("2026-03-04", 1): Daily.WON_UNAIDED}


@pytest.mark.parametrize(
    "between", ["", "new", "new draw new", "restart draw previous", "restart draw new"]
)
def test_a_daily_deal_in_progress_resumes(between):
    rig, deal = Rig(), daily.deal_of(date(2026, 3, 4), 3)
    rig.session.do(Command.PLAY_DAILY, deal)
    rig.do(*["draw"] * 5)
    game = rig.game
    rig.do(*between.split())
    assert calendar(rig.state.history) == {("2026-03-04", 3): Daily.IN_PROGRESS}
    rig.session.do(Command.PLAY_DAILY, deal)
    assert rig.game == game
