import os
import shutil
import subprocess
import sys

from klondike.workspace import ROOT

RUN = """
from tools.bench.checkpoints import resumable
from tools.answer import answer
print(resumable("test", answer, 2))
"""


def test_a_run_resumes_only_while_all_of_its_code_and_data_are_the_same(tmp_path):
    def run(**given):
        environment = os.environ | {"TMPDIR": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"} | given
        command = [sys.executable, "-c", RUN]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).strip()

    for package in ("klondike", "tools"):
        shutil.copytree(ROOT / package, tmp_path / package)
    code = tmp_path / "tools" / "answer.py"
    code.write_text("import os\ndef answer(n): return n + int(os.environ['ADD'])")
    assert run(ADD="1") == run(ADD="5") == "[1, 2]"
    code.write_text(code.read_text() + " * 2")
    assert run(ADD="5") == "[10, 11]"
    (tmp_path / "klondike" / "data" / "deals-draw1.tsv").write_text("")
    assert run(ADD="6") == "[12, 13]"
