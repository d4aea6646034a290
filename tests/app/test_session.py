from engine.deals import Kind
from tests.app.rig import Rig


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
    assert [step.state.game.cursor for step in rig.steps] == [0, 0, 1, 2]
