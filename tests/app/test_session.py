import pytest

from app.coach.jobs import Answer
from app.play import moves as intents
from app.state import Notice, State
from app.view.words import coach as coach_text
from engine.deals import Kind
from engine.moves import DRAW, Move
from solver import Verdict
from tests.app.rig import Rig
from tests.tables import (
    CHOICE_DECK,
    EASY_DECK,
    EASY_OPENING,
    LOST_DEAL,
    game_on,
    link,
    table,
)


def nearly_won():
    rig = Rig(link(EASY_DECK))
    rig.play(EASY_OPENING)
    return rig


def test_the_first_visit_deals_a_winnable_game_at_once():
    rig = Rig()
    assert (rig.game.deal.kind, rig.state.previous) == (Kind.WINNABLE, None)
    rig.do("hint")
    assert rig.state.hint


def test_the_clock_stops_while_paused_hidden_or_closed():
    rig = Rig()
    rig.wait(50)
    rig.do("draw")
    rig.wait(3)
    rig.do("pause")
    rig.wait(50)
    rig.do("resume")
    rig.wait(4)
    rig.session.set_visible(False)
    rig.wait(50)
    rig.session.set_visible(True)
    rig.wait(5)
    rig.session.set_visible(False)
    assert rig.game.seconds == rig.reopened().game.seconds == 12


def test_a_paused_game_takes_no_moves_and_reopens_paused():
    rig = Rig()
    rig.do("draw", "pause")
    game = rig.game
    rig.do("draw", "undo", "redo", "hint", "finish")
    rig.tap("stock")
    assert (rig.game, rig.state.hint) == (game, None)
    assert rig.reopened().state.phase == "paused"


@pytest.mark.parametrize("leave", ["new", "restart", "link"])
def test_the_previous_game_comes_back_whole(leave):
    rig = Rig()
    rig.do("draw", "draw", "undo")
    rig.wait(7)
    game = rig.game
    for _ in range(2):  # A slip of the finger may well be a double tap.
        rig.session.open_link("#deal=7") if leave == "link" else rig.do(leave)
    assert not rig.game.entries
    assert rig.state.notice.actions == ("previous", "review-previous")
    rig = rig.reopened()
    rig.do("previous")
    assert rig.game == game
    rig.do("draw")
    assert rig.state.records.modes[1].played == 1


def test_restart_is_a_new_attempt_at_the_same_deal():
    rig = Rig()
    deal = rig.game.deal
    rig.do("draw", "restart")
    assert (rig.game.deal, rig.game.position, rig.game.started) == (deal, deal.start, False)
    rig.do("draw")
    assert rig.state.records.modes[1].played == 2


def test_a_bad_link_leaves_the_game_and_names_the_cause():
    rig = Rig()
    rig.do("draw")
    reopened = rig.reopened("#deal=0")
    assert reopened.game == rig.game
    assert "from 1 to 4294967295" in reopened.state.notice.text


def test_changing_the_draw_mode_never_ends_a_started_game():
    rig = Rig()
    rig.session.choose("draw", "3")
    assert rig.game.deal.draw == 3
    rig.do("draw")
    game = rig.game
    rig.session.choose("draw", "1")
    rig.session.choose("deals", "shuffle")
    assert rig.game == game
    rig.do("new")
    assert (rig.game.deal.draw, rig.game.deal.kind, len(rig.game.deal.name)) == (1, "shuffle", 46)


def test_the_finish_is_saved_before_it_is_shown_and_counts_once():
    rig = nearly_won()
    rig.wait(40)
    rig.do("finish")
    assert (rig.state.phase, rig.state.shown.cursor) == ("finishing", len(EASY_OPENING))
    rig.wait(5)
    reopened = rig.reopened()
    assert reopened.state.phase == "won"
    records = reopened.state.records
    assert (records.points, records.modes[1].wins, records.modes[1].best_seconds) == (1, 1, 40)
    reopened.do("undo", "redo", "undo", "finish", "new", "previous")
    assert reopened.state.records == records


def test_the_game_finishes_by_itself_once_the_stock_is_empty_but_not_after_an_undo():
    rig = nearly_won()
    rig.play([DRAW] * 23)
    assert rig.state.phase == "playing"
    rig.do("draw")
    assert rig.state.phase == "finishing"
    rig.do("undo")
    for state in (rig.state, rig.reopened().state):
        assert (state.phase, state.game.position.stock, bool(state.finish)) == ("playing", (), True)


def test_the_finish_does_not_take_back_a_card_that_the_player_brought_down():
    state = State(game_on(table("KS", waste="KH", home="KC KD QH QS")))
    assert intents.play(state, Move.parse("QH>1")).phase == "playing"
    assert intents.play(state, Move.parse("KH>2")).phase == "finishing"


@pytest.mark.parametrize("draw", [1, 3])
def test_hints_alone_win_after_a_move_off_the_line_and_a_reload(draw):
    rig = Rig(f"#draw={draw}&deal=5")
    rig.do("draw")
    seen = set()
    while not rig.game.won:
        assert rig.game.position not in seen
        seen.add(rig.game.position)
        rig.play([rig.hint()])
        assert rig.state.hint is None
        if len(seen) == 20:
            rig = rig.reopened()
            rig.do("hint")
            assert rig.state.hint, "the line is remembered"


def test_a_hint_says_lost_only_on_proof():
    rig = Rig(LOST_DEAL)
    rig.do("draw", "hint")
    rig.answer(Answer(Verdict.UNKNOWN))
    assert rig.state.notice.text == coach_text.HINT_UNPROVED
    assert rig.game.position.allows(rig.state.hint)
    rig.do("draw")
    assert rig.hint() is None
    assert rig.state.notice == Notice("This game is lost. No moves can win it.", ("undo", "rewind"))
    rig.let_solver_finish()
    assert rig.state.notice.text.startswith("This deal was lost from the start.")


def test_a_move_withdraws_the_question_for_a_hint():
    rig = Rig(link(CHOICE_DECK))
    rig.do("draw", "hint")
    asked = rig.question
    assert asked.position == rig.game.position
    rig.do("draw")
    assert rig.question != asked
    assert not rig.state.wanted


def test_deals_are_proved_ahead_and_used_before_the_bank():
    rig = Rig()
    while rig.question:
        rig.let_solver_answer()
    rig = rig.reopened()
    assert rig.question is None
    ready = rig.storage["deals"]
    rig.do("new")
    assert f'"1 {rig.game.deal.name} ' in ready
    assert rig.question


def test_a_broken_solver_still_gives_an_unproved_hint_and_is_left_alone():
    rig = Rig(link(CHOICE_DECK))
    rig.do("hint")
    rig.answer(None)
    assert (rig.state.notice.text, rig.question) == (coach_text.HINT_UNPROVED, None)
