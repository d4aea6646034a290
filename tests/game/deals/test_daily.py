import hashlib
from datetime import date, timedelta

import pytest

from game.commands import Command
from game.deals import daily
from game.history.records import Daily, calendar
from solver import solve
from solver.solving import Polish
from tests.rig import Rig
from tests.tables import link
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
    won = [date(2027, 2 if day > 20 else 3, day) for day in map(int, days.split())]
    assert daily.streak(frozenset(won), date(2027, 3, 2)) == streak


def test_a_daily_win_is_recorded_under_its_own_day():
    rig = Rig()
    rig.play_daily(date(2026, 3, 4), 3)
    rig.do("draw", "restart")
    while not rig.game.won:
        rig.play([rig.hint()])
    rig.do("reset-statistics")
    assert calendar(rig.reopened().state.log) == {(date(2026, 3, 4), 3): Daily.WON}


def test_a_daily_deal_won_at_the_first_attempt_without_help_is_marked():
    rig, deal = Rig(), daily.deal_of(date(2026, 3, 4), 1)
    rig.play_daily(deal.day, deal.rules.draw)
    rig.play(solve(deal.start).moves)
    assert calendar(rig.state.log) == {(date(2026, 3, 4), 1): Daily.WON_UNAIDED}


@pytest.mark.parametrize(
    "between", ["", "new", "new draw new", "restart draw previous", "restart draw new"]
)
def test_a_daily_deal_in_progress_resumes(between):
    rig, deal = Rig(), daily.deal_of(date(2026, 3, 4), 3)
    rig.play_daily(deal.day, deal.rules.draw)
    rig.do(*["draw"] * 5)
    game = rig.game
    rig.do(*between.split())
    assert calendar(rig.state.history) == {(date(2026, 3, 4), 3): Daily.IN_PROGRESS}
    rig.play_daily(deal.day, deal.rules.draw)
    assert rig.game == game


def win_it(rig):
    rig.play(solve(rig.game.position, 60).moves)
    rig.do("finish-skip")


@pytest.mark.parametrize("form", ["number", "deck"])
def test_a_link_to_its_cards_is_the_daily_deal(form):
    rig = Rig()
    rig.today = date(2026, 12, 29)
    deck = link(daily.deal_of(rig.today, 1).start.dealing_order())
    rig.open_link(deck if form == "deck" else "#draw=1&deal=2026100416")
    win_it(rig)
    assert (rig.field("won-title"), rig.state.log.days_won) == (
        "Daily deal won!",
        {date(2026, 12, 29)},
    )


@pytest.mark.parametrize("rules", ["draw=3", "draw=1&rules=vegas"])
def test_the_same_cards_under_other_rules_are_not(rules):
    assert not Rig(f"#{rules}&deal=2026100416").game.deal.day


@pytest.mark.parametrize("days_ahead", [1, 5])
def test_a_deal_that_is_opened_before_its_day_and_won_on_it_counts(days_ahead):
    rig = Rig()
    day = rig.today + timedelta(days_ahead)
    rig.open_link(f"#deal={daily.deal_of(day, 1).name}")
    assert bool(rig.game.deal.day) == (days_ahead == 1)
    rig.today = day
    win_it(rig)
    assert rig.state.log.days_won == {day}


@pytest.mark.parametrize("is_daily", [True, False])
def test_a_friends_result_joins_the_game_in_progress_which_stays_unaided(is_daily):
    rig = Rig("#deal=5")
    if is_daily:
        rig.do("play-today")
    line = solve(rig.game.position, 60).moves
    rig.play(line[:25])
    rig.open_link(f"#draw=1&deal={rig.game.deal.name}&beat=120.205.u")
    assert (rig.game.cursor, rig.field("to-beat")) == (
        25,
        "To beat: 3:25 · 120 moves · without help",
    )
    rig.play(line[25:])
    assert [row.unaided for row in rig.rows] == [True]


def test_a_day_in_the_calendar_resumes_in_whichever_draw_mode_it_is_in_progress():
    rig, day = Rig(), date(2026, 3, 4)
    rig.play_daily(day, 3)
    rig.do("draw", "new")
    rig.session.do(Command.RESUME_DAILY, day, 1)
    assert (rig.game.deal.rules.draw, rig.game.cursor) == (3, 1)
