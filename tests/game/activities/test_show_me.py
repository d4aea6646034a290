from game.state.dialogs import Dialog
from game.state.events import Happened
from tests.rig import Rig
from tests.tables import SLIP


def watch_to_the_end(rig):
    rig.do("show-me-confirmed")
    rig.let_solver_finish()
    while not rig.game.won:
        rig.do("show-next")


def review_summary(rig):
    rig.do("review")
    rig.let_solver_finish()
    return rig.field("coach-words")


def test_it_can_be_paused_stepped_and_taken_over_and_earns_nothing():
    rig = Rig()
    rig.do("show-me-confirmed")
    rig.let_solver_finish()
    rig.do("show-next", "show-step", "show-step")
    assert (rig.game.cursor, rig.activity.is_running, rig.game.practice) == (3, False, True)
    rig.do("show-back")
    assert rig.field("coach-title") == f"Move 3 of {len(rig.activity.line)}"
    for _ in range(2):
        rig.do("show-key-move")
        assert "to turn a card" in rig.field("coach-words")
    rest = rig.activity.rest
    rig.play(rest[:1])
    assert (rig.state.is_in_play, rig.state.own.game.practice) == (True, True)
    rig.play(rest[1:])
    rig.do("finish-skip")
    assert (rig.state.is_won, rig.state.log.points) == (True, 0)


def test_its_win_is_the_solvers_and_so_are_the_moves_in_its_review():
    rig = Rig("#deal=30")
    own = rig.game
    watch_to_the_end(rig)
    assert (rig.field("coach-title"), rig.shows("won")) == ("The solver has won", False)
    assert not [step for step in rig.steps if Happened.WON in step.events]
    assert review_summary(rig) == "The solver made all of these moves."
    assert (rig.field("coach-aside"), rig.activity.report.stops) == ("", ())
    rig.do("done")
    assert (rig.game.entries, rig.game.deal) == ((), own.deal)


def test_a_review_holds_only_the_players_own_moves_against_them():
    rig = Rig("#deal=30")
    rig.play([rig.hint()])
    watch_to_the_end(rig)
    assert review_summary(rig) == (
        f"The solver made {rig.game.cursor - 1} of these moves, and you the rest. "
        "No lesson was found."
    )


def test_a_lost_game_is_told_so_without_an_offer_to_watch_a_win():
    rig = Rig("#deal=9")
    rig.play(SLIP)
    rig.do("show-me")
    rig.let_solver_finish()
    assert rig.shows("lost")
    assert not [step for step in rig.steps if step.state.dialogs]


def test_the_player_is_asked_first_and_to_cancel_costs_nothing():
    rig = Rig("#deal=9")
    rig.do("draw", "show-me")
    rig.let_solver_finish()
    assert (rig.state.dialogs, rig.game.help) == ((Dialog.CONFIRM_SHOW_ME,), frozenset())


def test_with_never_peek_a_hidden_loss_is_told_only_after_the_player_agrees():
    rig = Rig("#deal=9")
    rig.choose("coach", "fair")
    rig.play(SLIP)
    rig.do("show-me")
    rig.let_solver_finish()
    assert (rig.state.dialogs, rig.notice) == ((Dialog.CONFIRM_SHOW_ME,), "")
    rig.do("show-me-confirmed")
    rig.let_solver_finish()
    assert rig.shows("lost")
