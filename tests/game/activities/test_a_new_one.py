"""An activity is one module, its view and its markup: the loop needs to know nothing of it."""

from dataclasses import dataclass, replace

from app.view.activities.views import VIEWS, View
from app.view.coach_panel import Panel
from engine.moves import write_line
from game.play import copies
from game.state import Step
from game.state.activity import Activity, Shown
from game.state.commands import Action, Commands
from solver.coach.jobs import Advise
from tests.rig import Rig


@dataclass(frozen=True)
class Sandbox(Activity):
    name = "sandbox"
    takes_moves = True
    plan: tuple = ()

    def next_job(self, known):
        return known.lacks(Advise(self.game.position))

    def followed(self, known):
        return replace(self, plan=known.advice(self.game.position, frozenset()).moves)

    def shown(self):
        return Shown(hinted=self.plan[0] if self.plan else None)


class SandboxCommand(Commands):
    SANDBOX = Action(lambda s: Step(copies.begin(s, Sandbox(s.game, copies.way_back(s)))))


def test_a_class_and_a_view_give_an_activity_its_copy_its_solver_and_its_way_back(monkeypatch):
    monkeypatch.setitem(VIEWS, Sandbox, View(lambda each: Panel(words=write_line(each.plan[:1]))))
    rig = Rig("#deal=9")
    rig.do("draw")
    rig.session.do(SandboxCommand.SANDBOX)
    rig.do("draw", "draw")
    rig.let_solver_finish()
    assert (rig.shows("sandbox"), rig.field("coach-words")) == (True, str(rig.state.hinted_move))
    assert (rig.game.cursor, rig.reopened().game.cursor) == (3, 1)
    rig.do("done")
    assert rig.game.cursor == 1
