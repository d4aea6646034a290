"""An activity is one module, its words and its markup: nothing else has to know of it."""

import subprocess
import sys

from klondike.workspace import ROOT

ACTIVITY = """
from dataclasses import dataclass
from game.play import copies
from solver.coach.jobs import Advise
from game.state import Step
from game.state.activity import Activity, Shown
from game.state.commands import Commands, Action

@dataclass(frozen=True)
class Sandbox(Activity):
    name = "sandbox"
    takes_moves = True
    plan: tuple = ()

    def next_job(self, known):
        return known.lacks(Advise(self.game.position))

    def followed(self, known):
        return Sandbox(self.game, self.way_back, known.advice(self.game.position).moves)

    def shown(self):
        return Shown(hinted=self.plan[0] if self.plan else None)

class SandboxCommand(Commands):
    SANDBOX = Action(lambda s: Step(copies.begin(s, Sandbox(s.game, copies.way_back(s)))))
"""
WORDS = "def fields(sandbox): return {'sandbox-plan': str(sandbox.plan[:1] and sandbox.plan[0])}"
PLAY = """
import sys, tests.conftest, game.activities, app.view.activities
game.activities.__path__.append(sys.argv[1] + "/activities")
app.view.activities.__path__.append(sys.argv[1] + "/words")
from tests.rig import Rig

rig = Rig("#deal=9")
rig.do("draw", "sandbox", "draw", "draw")
rig.let_solver_finish()
print(rig.shows("sandbox"), rig.field("sandbox-plan") == str(rig.state.hinted_move) != "None")
print(rig.game.cursor, rig.reopened().game.cursor, rig.do("done") or rig.game.cursor)
"""


def test_two_new_files_give_an_activity_its_copy_its_solver_its_words_and_its_way_back(tmp_path):
    for folder, source in (("activities", ACTIVITY), ("words", WORDS)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "sandbox.py").write_text(source)
    output = subprocess.check_output([sys.executable, "-c", PLAY, tmp_path], cwd=ROOT, text=True)
    assert output == "True True\n3 1 1\n"
