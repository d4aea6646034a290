import pytest

from game.state.notices import News
from klondike.labelled import labelled
from solver import Verdict, solve
from tests.rig import Rig
from tests.tables import (
    CHOICE_DECK,
    LOST_DEAL,
    link,
    thrown,
)

THROWN = labelled("thrown-games.tsv")


@pytest.mark.parametrize("case", THROWN, ids=lambda case: case.name)
def test_going_back_is_exact_and_keeps_the_abandoned_line(case):
    rig = Rig(thrown(case))
    moves = rig.game.cursor
    assert rig.hint() is None
    assert rig.shows("lost")
    rig.do("rewind")
    rig.let_solver_finish()
    assert rig.game.cursor == int(case.row["losing_move_number"]) - 1
    assert str(rig.state.notice.loss.move) == case.row["losing_move"]
    assert len(rig.game.entries) == moves
    assert rig.game.position.after(rig.known.line(rig.game.position)).won
    hinted = rig.game.position.play(rig.state.cues.hint.move)
    assert solve(hinted, 60).verdict is Verdict.WINNABLE
    assert not rig.state.shown_by_activity.arrows


def test_an_undecided_position_in_between_is_admitted():
    case = THROWN[0]
    rig = Rig(thrown(case))
    last_winnable = int(case.row["losing_move_number"]) - 1
    rig.hint()
    rig.do("rewind")
    while rig.state.cues.request:
        if rig.job.position == rig.game.position_at(last_winnable):
            rig.let_solver_give_up()
        else:
            rig.let_solver_answer()
    assert (rig.game.cursor, rig.state.notice.loss) == (last_winnable - 1, None)
    assert "Some later positions might be won too." in rig.notice


def test_the_light_needs_no_search_for_undo_redo_or_a_hinted_move():
    rig = Rig()
    rig.choose("coach", "light")
    for _ in range(5):
        rig.play([rig.hint()])
        assert (rig.state.findings.light, not rig.is_awaited) == ("winnable", True)
    for command in ("undo", "undo", "redo"):
        rig.do(command)
        assert (rig.state.findings.light, not rig.is_awaited) == ("winnable", True)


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
    rig.choose("coach", "light")
    assert rig.state.findings.light == "thinking"
    rig.let_solver_finish()
    assert rig.field("light") == words


def test_the_light_says_not_sure_when_that_is_true():
    rig = Rig("#deal=5")
    rig.choose("coach", "light")
    rig.let_solver_give_up()
    assert rig.field("light") == "Not sure"
    assert rig.field("deal-note") == "May be winnable"


def test_a_loss_is_not_announced_while_there_are_moves_to_make():
    rig = Rig(LOST_DEAL)
    rig.do("draw")
    rig.let_solver_finish()
    assert (rig.state.notice, rig.shows("lost")) == (None, False)


def test_background_work_yields_to_a_hint_and_stops_when_hidden():
    rig = Rig()
    assert not rig.is_awaited
    rig.do(*["draw"] * 40, "hint")
    assert rig.job.position == rig.game.position
    rig.session.set_visible(False)
    assert rig.job is None


def test_a_difficulty_is_dealt_at_once_and_laid_in():
    rig = Rig()
    rig.choose("difficulty", "hard")
    assert rig.field("deal-label") == "Draw 1 · Hard"
    assert rig.reopened().game.deal.grade == "hard"


@pytest.mark.parametrize("draw", [1, 3])
def test_hints_alone_win_after_a_move_off_the_line_and_a_reload(draw):
    rig = Rig(f"#draw={draw}&deal=5")
    rig.do("draw")
    seen = set()
    while not rig.game.won:
        assert rig.game.position not in seen
        seen.add(rig.game.position)
        rig.play([rig.hint()])
        assert rig.state.cues.hint is None
        if len(seen) == 20:
            rig.hint()
            rig = rig.reopened()
            rig.do("hint")
            assert rig.state.cues.hint, "the line is remembered"


def test_a_hint_says_lost_only_on_proof():
    rig = Rig(LOST_DEAL)
    rig.do("draw", "hint")
    rig.let_solver_answer()
    while rig.state.cues.request:
        rig.let_solver_give_up()
    assert rig.state.notice is News.HINT_UNPROVED
    assert rig.game.position.allows(rig.state.cues.hint.move)
    rig.do("draw")
    assert rig.hint() is None
    assert rig.field("coach-title") == "This game is lost"
    rig.let_solver_finish()
    assert rig.field("coach-words") == "No moves could have won this deal."


def test_a_move_withdraws_the_job_for_a_hint():
    rig = Rig(link(CHOICE_DECK))
    rig.do("draw", "hint")
    asked = rig.job
    assert asked.position == rig.game.position
    rig.do("draw")
    assert rig.job != asked
    assert not rig.state.cues.request
