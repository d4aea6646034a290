import hashlib
from datetime import date

import pytest

from app.coach.jobs import Answer
from app.deals import daily
from app.view import panels
from engine.game import Game
from klondike.labelled import labelled
from solver import Verdict
from tests.app.rig import Rig
from tests.tables import DEAD_END, LOST_DEAL, thrown
from tools.bank import DAILY, winning_line

THROWN = labelled("thrown-games.tsv")


@pytest.mark.parametrize("case", THROWN, ids=lambda case: case.name)
def test_going_back_is_exact_and_keeps_the_abandoned_line(case):
    rig = Rig(thrown(case))
    moves = rig.game.cursor
    assert rig.hint() is None
    assert "rewind" in rig.state.notice.actions
    rig.do("rewind")
    rig.let_solver_finish()
    assert rig.game.cursor == int(case.row["losing_move_number"]) - 1
    assert str(rig.state.losing) == case.row["losing_move"]
    assert len(rig.game.entries) == moves
    assert rig.game.position.after(rig.coach.knowledge.line(rig.game.position)).won
    assert rig.state.hint not in (None, rig.state.losing)


def test_an_undecided_position_in_between_is_admitted():
    case = THROWN[0]
    rig = Rig(thrown(case))
    last_winnable = int(case.row["losing_move_number"]) - 1
    rig.hint()
    rig.do("rewind")
    while rig.state.wanted:
        if rig.question.position == rig.game.position_at(last_winnable):
            rig.answer(Answer(Verdict.UNKNOWN))
        else:
            rig.let_solver_answer()
    assert (rig.game.cursor, rig.state.losing) == (last_winnable - 1, None)
    assert "last one proved winnable" in rig.state.notice.text


def test_the_light_needs_no_search_for_undo_redo_or_the_line():
    rig = Rig()
    rig.session.choose("light", "True")
    for _ in range(5):
        rig.play([rig.hint()])
        assert (panels.light(rig.state), rig.question.graded) == ("winnable", True)
    for command in ("undo", "undo", "redo"):
        rig.do(command)
        assert (panels.light(rig.state), rig.question.graded) == ("winnable", True)


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        (thrown(THROWN[0]), "No longer winnable"),
        (f"{LOST_DEAL}&moves=D", "This deal never was winnable"),
    ],
    ids=["thrown away", "never winnable"],
)
def test_the_light_words_the_two_kinds_of_loss(fragment, words):
    rig = Rig(fragment)
    rig.session.choose("light", "True")
    assert panels.light(rig.state) == "thinking"
    rig.let_solver_finish()
    assert panels.fields(rig.state)["light"] == words


def test_the_light_says_not_sure_when_that_is_true():
    rig = Rig("#deal=5")
    rig.session.choose("light", "True")
    rig.answer(Answer(Verdict.UNKNOWN))
    assert panels.fields(rig.state)["light"] == "Not sure"
    assert panels.fields(rig.state)["deal-label"] == "Draw 1 · Not sure if winnable"


def test_a_dead_end_is_announced_once_and_only_on_proof():
    rig = Rig(DEAD_END)
    rig.do("draw")
    assert rig.state.notice is None
    rig.let_solver_finish()
    assert rig.state.notice.text == "No useful moves are left. This game is lost."
    assert rig.state.notice.actions == ("undo", "rewind", "restart", "new")
    rig.do("draw")
    rig.let_solver_finish()
    assert rig.state.notice is None


def test_a_loss_is_not_announced_while_there_are_moves_to_make():
    rig = Rig(LOST_DEAL)
    rig.do("draw")
    rig.let_solver_finish()
    assert rig.state.notice is None


def test_background_work_yields_to_a_hint_and_stops_when_hidden():
    rig = Rig()
    assert rig.question.graded
    rig.do(*["draw"] * 40, "hint")
    assert rig.question.position == rig.game.position
    rig.session.set_visible(False)
    assert rig.question is None


def test_review_steps_through_without_changing_the_game():
    rig = Rig(thrown(THROWN[0]))
    rig.do("review")
    rig.let_solver_finish()
    game = rig.game
    rig.do("review-mistake")
    assert (rig.state.shown.cursor, str(rig.state.losing)) == (26, "5D>2")
    rig.do("review-on", "draw", "hint")
    fields = panels.fields(rig.state)
    assert fields["review-position"] == f"Move 27 of {game.cursor} · No longer winnable"
    assert fields["review-summary"].startswith(f"You: {game.cursor} moves · Solver: 1")
    assert not panels.enabled(rig.state)["show-me"]
    rig.do("escape")
    assert rig.game == game


def test_show_me_can_be_paused_stepped_and_taken_over_and_earns_nothing():
    rig = Rig()
    rig.do("demo", "demo-next", "demo-step", "demo-step")
    assert (rig.game.cursor, rig.state.demo, rig.game.practice) == (3, "paused", True)
    rig.play([rig.hint()])
    assert rig.state.demo == ""
    rig.do("demo")
    while rig.state.demo:
        rig.do("demo-next")
    assert (rig.game.won, rig.state.records.points) == (True, 0)


def test_a_difficulty_is_dealt_at_once_and_laid_in():
    rig = Rig()
    rig.session.choose("difficulty", "expert")
    assert panels.fields(rig.state)["deal-label"] == "Draw 1 · Winnable · Expert"
    assert rig.reopened().game.deal.grade == "expert"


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
        assert all(winning_line(int(n), draw, short=False, slices=10_000) for n in numbers[::150])


@pytest.mark.parametrize(
    ("days", "streak"), [("", 0), ("02", 1), ("01", 1), ("28 01 02", 3), ("27 28", 0), ("28 02", 1)]
)
def test_the_daily_streak(days, streak):
    won = [f"2027-0{2 if day > '20' else 3}-{day}" for day in days.split()]
    assert daily.streak(won, date(2027, 3, 2)) == streak


def test_a_daily_win_is_recorded_under_its_own_day():
    rig = Rig()
    rig.session.open_game(Game(daily.deal_of(date(2026, 3, 4), 3)))
    rig.do("draw", "restart")
    while not rig.game.won:
        rig.play([rig.hint()])
    assert rig.reopened().state.records.modes[3].days_won == ("2026-03-04",)
