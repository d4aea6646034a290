from engine.deals import Kind
from tests.rig import Rig
from tests.tables import SLIP


def test_the_first_visit_deals_a_winnable_game_at_once():
    rig = Rig()
    assert (rig.game.deal.kind, rig.state.log.previous) == (Kind.WINNABLE, None)
    assert rig.hint()


def test_a_link_on_a_first_visit_leaves_no_previous_game():
    assert (Rig("#deal=7").game.deal.name, Rig("#deal=7").state.log.previous) == ("7", None)


def test_a_command_given_while_a_step_is_shown_waits_until_it_has_been():
    class Impatient(Rig):
        def show(self, step):
            if step.state.game.cursor == 1:
                self.do("draw")
            super().show(step)

    rig = Impatient()
    rig.do("draw")
    assert [step.state.game.cursor for step in rig.steps] == [0, 1, 2]


def test_an_answer_that_changes_nothing_on_the_page_is_not_drawn():
    rig = Rig("#deal=9")
    rig.play(SLIP)
    rig.do("new", "draw")
    drawn, answers = len(rig.steps), 0
    while rig.job:
        rig.let_solver_answer()
        answers += 1
    assert answers > 3 * (len(rig.steps) - drawn)


def test_background_work_stops_while_the_page_is_hidden_and_then_ends():
    rig = Rig("#deal=9")
    rig.play(SLIP)
    rig.do("new")
    rig.session.set_visible(False)
    assert rig.job is None
    rig.session.set_visible(True)
    assert rig.job
    rig.let_background_finish()
    assert rig.rows[0].lapses
