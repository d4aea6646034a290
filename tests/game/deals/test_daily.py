import hashlib
from datetime import date, timedelta
from random import Random

import pytest

from engine.deals import Kind
from game.commands import Command
from game.deals import daily
from game.deals.calendar import Daily, calendar
from game.deals.daily import Tier
from game.state import Dialog
from solver import solve
from solver.grading import grading
from solver.solving import Polish, result_of
from tests.rig import Rig
from tests.tables import link
from tools.bank import FOLDER, winning_line
from tools.players import careful, hasty

EASY, CHALLENGE = Tier


@pytest.mark.parametrize(
    ("tier", "digest", "days"),
    [(CHALLENGE, "2b7dcdb7483bc965870ceb4b", 3653), (EASY, "e4f28ade76ea23f522db1080", 1461)],
)
def test_the_daily_tables_are_frozen_and_wrap(tier, digest, days):
    assert hashlib.sha256((FOLDER / tier.file).read_text().encode()).hexdigest().startswith(digest)
    for draw in (1, 3):
        numbers, second_day = daily.numbers(tier, draw), date(2026, 1, 2)
        assert len(set(numbers)) == days
        assert daily.deal_of(second_day, draw, tier).name == numbers[1]
        assert daily.deal_of(second_day + timedelta(days), draw, tier).name == numbers[1]
        assert all(winning_line(int(n), draw, Polish.TIDY, slices=10_000) for n in numbers[::150])


@pytest.mark.parametrize(("draw", "least"), [(1, 90), (3, 75)])
def test_a_careful_player_wins_the_easy_deals_and_the_grader_calls_them_easy(draw, least):
    deals = [daily.deal_of(date(2027, 1, 1) + timedelta(n), draw, EASY).start for n in range(100)]
    assert sum(deal.after(careful(deal, Random(0))).won for deal in deals) >= least
    assert {result_of(grading(deal)) for deal in deals[:10]} == {"easy"}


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
    assert calendar(rig.reopened().state.log) == {(date(2026, 3, 4), 3, CHALLENGE): Daily.WON}


def test_a_daily_deal_won_at_the_first_attempt_without_help_is_marked():
    rig, deal = Rig(), daily.deal_of(date(2026, 3, 4), 1, CHALLENGE)
    rig.play_daily(deal.day, deal.rules.draw)
    rig.play(solve(deal.start).moves)
    assert calendar(rig.state.log) == {(date(2026, 3, 4), 1, CHALLENGE): Daily.WON_UNAIDED}


@pytest.mark.parametrize(
    "between", ["", "new", "new draw new", "restart draw previous", "restart draw new"]
)
def test_a_daily_deal_in_progress_resumes(between):
    rig, deal = Rig(), daily.deal_of(date(2026, 3, 4), 3, CHALLENGE)
    rig.play_daily(deal.day, deal.rules.draw)
    rig.do(*["draw"] * 5)
    game = rig.game
    rig.do(*between.split())
    assert calendar(rig.state.history) == {(date(2026, 3, 4), 3, CHALLENGE): Daily.IN_PROGRESS}
    rig.play_daily(deal.day, deal.rules.draw)
    assert rig.game == game


def win_it(rig):
    rig.play(solve(rig.game.position, 60).moves)
    rig.do("finish-skip")


@pytest.mark.parametrize("form", ["number", "deck"])
def test_a_link_to_its_cards_is_the_daily_deal(form):
    rig = Rig()
    rig.today = date(2026, 12, 29)
    deck = link(daily.deal_of(rig.today, 1, CHALLENGE).start.dealing_order())
    rig.open_link(deck if form == "deck" else "#draw=1&deal=2026100416")
    win_it(rig)
    assert (rig.field("won-title"), rig.state.log.days_won) == (
        "Daily deal won!",
        {date(2026, 12, 29)},
    )


@pytest.mark.parametrize("rules", ["draw=3", "draw=1&rules=vegas"])
def test_the_same_cards_under_other_rules_are_not(rules):
    assert not Rig(f"#{rules}&deal=2026100416").game.deal.day


@pytest.mark.parametrize("tier", Tier)
@pytest.mark.parametrize("days_ahead", [1, 5])
def test_a_deal_that_is_opened_before_its_day_and_won_on_it_counts(days_ahead, tier):
    rig = Rig()
    day = rig.today + timedelta(days_ahead)
    rig.open_link(f"#deal={daily.deal_of(day, 1, tier).name}")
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
    rig.session.do(Command.RESUME_DAILY, day, 1, CHALLENGE)
    assert (rig.game.deal.rules.draw, rig.game.cursor) == (3, 1)


def test_either_deal_keeps_the_streak_and_the_calendar_says_which_was_won():
    rig = Rig()
    days = [rig.today - timedelta(back) for back in (2, 1, 0)]
    for day, tier in zip(days, (EASY, CHALLENGE, EASY), strict=True):
        rig.play_daily(day, 1, tier)
        win_it(rig)
    other = Rig(seed=5).add(rig.export())
    assert daily.streak(other.state.log.days_won, rig.today) == 3
    assert [tier for _, _, tier in calendar(other.state.log)] == [EASY, CHALLENGE, EASY]
    other.give("open-dialog", Dialog.CHOOSE)
    assert (other.field("today-easy"), other.field("today-challenge")) == (
        "3-day streak · Won",
        "Challenge",
    )


def on_the_next_day(rig):
    rig.today += timedelta(1)
    rig.session.set_visible(True)
    deal = rig.game.deal
    assert (deal.kind, deal.day) == (Kind.DAILY, rig.today)
    return daily.tier_of(deal.day, deal.rules.draw, deal.name)


def test_a_new_day_opens_on_the_deal_that_fits_the_level_or_the_chosen_grade():
    rig, tiers = Rig(), []
    for _ in range(2):
        for _ in range(3):
            rig.do("new")
            win_it(rig)
        tiers.append(on_the_next_day(rig))
    rig.choose("difficulty", "medium")
    assert [*tiers, on_the_next_day(rig)] == [EASY, CHALLENGE, EASY]


def test_a_lost_challenge_is_marked_and_the_easy_deal_is_offered_in_its_place():
    rig = Rig()
    rig.choose("difficulty", "expert")
    for day in daily.days_of(rig.today):
        rig.today = day
        rig.do("new", "play-today")
        assert rig.game.deal.name == daily.number_of(day, 1, CHALLENGE)
        rig.play(hasty(rig.game.position, Random(0)))
        rig.let_solver_finish()
        if rig.game.lost:
            break
    rig.do("new")
    assert calendar(rig.state.log)[day, 1, CHALLENGE] is Daily.LOST
    assert rig.field("today-name") == "Today's easy deal"


@pytest.mark.parametrize(("tiers", "moves"), [((EASY, CHALLENGE), 1), ((EASY,), 0)])
def test_a_day_resumes_its_challenge_unless_only_the_easy_deal_is_asked_for(tiers, moves):
    rig, day = Rig(), date(2026, 3, 4)
    rig.play_daily(day, 1, CHALLENGE)
    rig.do("draw", "new")
    rig.give("resume-daily", day, 1, *tiers)
    assert (rig.game.cursor, "Challenge" in rig.field("deal-note")) == (moves, bool(moves))
