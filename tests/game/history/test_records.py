from datetime import date

import pytest

from app.view import statistics
from game.deals.calendar import Daily, calendar
from game.deals.daily import Tier
from game.history.records import Bests, Tally
from solver.coach.advice import Decisions
from tests.rig import Rig, nearly_win, sample_save, win
from tests.tables import EASY_DECK, EASY_OPENING, link
from tools.long_history import long_history

STREAKS = "streak best-streak"


def test_a_game_counts_from_its_first_move_and_is_not_lost_while_it_is_on_the_table():
    rig = Rig()
    win(rig)
    rig.do("new", "new")
    assert rig.figures("played streak") == ["1", "1"]
    rig.do("draw")
    assert rig.figures("played streak") == ["2", "1"]
    rig.begin_a_game()
    rig.do("new")
    assert rig.figures("played streak") == ["2", "0"]


def test_going_back_to_a_game_and_winning_it_mends_the_streak():
    rig = Rig()
    win(rig)
    nearly_win(rig)
    left = rig.game
    win(rig)
    assert rig.figures(STREAKS) == ["1", "1"]
    rig = rig.reopened()
    rig.on_game("continue-game", left)
    assert rig.figures(STREAKS) == ["1", "1"]
    rig.do("finish")
    assert rig.figures(f"played wins {STREAKS}") == ["3", "3", "3", "3"]


def test_a_streak_that_a_later_unfinished_game_has_ended_is_explained():
    rig, left = Rig(), []
    for _ in range(3):
        nearly_win(rig)
        left.append(rig.game)
    for game in left[:2]:
        rig.on_game("continue-game", game)
        rig.do("finish")
    assert rig.figures(STREAKS) == ["0", "2"]
    assert "left unfinished has set the streak to 0" in rig.figures("streak-note")[0]
    rig.on_game("continue-game", left[2])
    rig.do("finish")
    assert rig.figures(f"{STREAKS} streak-note") == ["3", "3", ""]


def test_a_reset_leaves_the_win_points_in_their_row():
    rig = Rig(storage=sample_save("2-long"))
    win(rig)
    rig.do("reset-statistics")
    assert rig.figures("wins points") == ["0", "42"]


def test_looking_in_on_an_old_game_neither_ends_a_streak_nor_invents_one():
    rig = Rig()
    win(rig)
    rig.do("new")
    rig.begin_a_game()
    win(rig)
    rig.do("previous")
    assert rig.game.cursor == 5
    assert rig.figures(STREAKS) == ["1", "1"]
    rig.do("new")
    assert rig.figures(STREAKS) == ["1", "1"]


def test_a_game_that_show_me_finished_keeps_its_place_as_not_won():
    rig = Rig()
    win(rig)
    nearly_win(rig)
    rig.do("new", "review-previous")
    rig.let_solver_finish()
    rig.do("show-me-confirmed")
    while not rig.game.won:
        rig.do("show-next")
    win(rig)
    assert rig.figures("played streak recent") == ["3", "1", "Draw 1: won 2 of the last 3"]


def test_a_game_counts_after_a_reset_once_it_is_played_on():
    rig = Rig()
    win(rig)
    nearly_win(rig)
    left = rig.game
    rig.do("reset-statistics", "new")
    assert (rig.figures("played wins"), rig.state.log.points) == (["0", "0"], 1)
    rig.begin_a_game()
    rig.on_game("continue-game", left)
    rig.do("finish")
    assert rig.figures("played rate recent") == ["2", "50%", "Draw 1: won 1 of the last 2"]
    assert (len(rig.rows), rig.state.log.points) == (3, 2)


@pytest.mark.parametrize(
    ("before", "during", "unaided"),
    [
        ("", "", True),
        ("", "pause resume new previous", True),
        ("hint restart", "", False),
        ("draw restart", "", False),
        ("", "hint", False),
        ("", "undo redo", False),
        ("", "review done", False),
        ("", "new review-previous done previous", False),
        ("", "restart draw previous", True),
        ("", "restart hint previous", False),
        ("", "restart show-me-confirmed show-next done previous", False),
    ],
)
def test_a_win_is_unaided_only_at_the_first_attempt_and_with_no_help(before, during, unaided):
    def do(slugs):
        for slug in slugs.split():
            rig.do(slug)
            rig.let_solver_finish()

    rig = Rig(link(EASY_DECK))
    do(before)
    rig.play(EASY_OPENING)
    do(during)
    rig.do("finish")
    record = rig.reopened().record()
    assert (record.wins, record.unaided_wins) == (1, unaided)
    assert record.unaided_bests == (record.bests if unaided else Bests())


def test_a_card_turned_in_a_later_attempt_spoils_the_first():
    rig = Rig(link(EASY_DECK))
    rig.do("draw", "restart")
    rig.play(EASY_OPENING)
    rig.do("previous")
    rig.play(EASY_OPENING)
    rig.do("finish")
    assert rig.figures("wins unaided") == ["1", "0"]


def test_a_win_is_not_unaided_if_the_light_was_ever_on():
    rig = Rig()
    nearly_win(rig)
    rig.choose("coach", "light")
    rig.choose("coach", "hints")
    rig.do("finish")
    assert rig.figures("wins unaided") == ["1", "0"]


def test_bests_are_kept_for_all_wins_and_for_unaided_ones():
    rig = Rig()
    for seconds in (100, 40):
        nearly_win(rig)
        rig.wait(seconds)
        rig.do("finish")
    assert rig.figures("best-time unaided-best-time") == ["0:40", "1:40"]


def test_only_the_first_win_of_a_game_counts():
    rig = Rig()
    win(rig)
    record = rig.record()
    rig.do("undo", "undo")
    rig.wait(9)
    rig.do("redo", "redo", "undo", "draw", "finish")
    assert (rig.game.won, rig.record(), rig.state.log.points) == (True, record, 1)


def test_moves_from_a_link_earn_nothing_even_when_undone():
    rig = Rig(link(EASY_DECK, moves=EASY_OPENING[:1]))
    rig.do("undo")
    rig.play(EASY_OPENING)
    rig.do("finish")
    assert (rig.game.won, rig.record().played, rig.state.log.points) == (True, 0, 0)


def test_deleting_a_game_leaves_its_result():
    rig = Rig()
    win(rig)
    rig.do("new", "draw", "new")
    figures = rig.figures(f"played wins {STREAKS} best-score recent")
    for row in rig.rows:
        rig.on_game("delete-game", row)
    assert rig.reopened().figures(f"played wins {STREAKS} best-score recent") == figures


def test_wins_are_counted_by_difficulty():
    rig = Rig()
    rig.choose("difficulty", "hard")
    rig.begin_a_game()
    win(rig)
    assert rig.record().by_grade == {"hard": Tally(0, 1), None: Tally(1, 1)}


def test_the_records_count_on_from_those_of_an_earlier_version():
    rig = Rig(storage=sample_save("2-long"))
    rig.do("redo")
    while not rig.game.won:
        rig.play([rig.hint()])
    assert rig.reopened().figures(f"played wins {STREAKS}") == ["46", "42", "14", "21"]
    assert calendar(rig.state.log)[date(2026, 3, 5), 3, Tier.CHALLENGE] is Daily.WON


@pytest.mark.parametrize(
    ("wins", "played", "shown"), [(249, 250, "99%"), (1, 250, "1%"), (3, 3, "100%"), (0, 3, "0%")]
)
def test_a_rate_is_never_rounded_to_all_or_nothing(wins, played, shown):
    record = Rig().record()._replace(wins=wins, played=played)
    assert statistics.fields(1, record)["rate-1"] == shown


def test_the_charts_follow_the_results_and_the_decisions():
    lost, won = list(long_history(2).rows())
    assert statistics.charts([won] * 5) == []
    rated = [won._replace(decisions=Decisions(good, 10)) for good in (4, 9)]
    rates, decisions = statistics.charts([lost] * 10 + [won] * 8 + rated)
    assert rates.caption == "Win rate over 10 games at a time: from 0% to 100%."
    assert (decisions.caption, decisions.points) == (
        "Good decisions: from 40% to 90%.",
        "0.0,60.0 100.0,10.0",
    )
    assert len(statistics.charts([won] * 5000 + [lost] * 5000)[0].points.split()) == 40
    assert statistics.charts([won, lost] * 5000) == [], "it would be flat"
