import subprocess
import sys
from urllib.request import urlopen

import pytest

from klondike.cli import main
from klondike.server import make_server
from klondike.site.builder import current_site
from klondike.workspace import ROOT


def test_build_writes_the_site_and_leaves_other_files(tmp_path):
    (tmp_path / "mine.txt").write_text("kept")
    assert main(["build", str(tmp_path)]) == 0
    assert (tmp_path / "index.html").read_bytes() == (current_site() / "index.html").read_bytes()
    assert (tmp_path / "mine.txt").read_text() == "kept"


@pytest.mark.parametrize(
    "name",
    [
        *("pyodide", "@pyscript/core", "polyscript", "Adrian Kennard", "ISC License"),
        *("PYTHON SOFTWARE FOUNDATION LICENSE", "Zstandard", "bzip2", "libffi", "Expat"),
    ],
)
def test_what_is_bundled_has_its_notice(name):
    assert name in (current_site() / "NOTICES.txt").read_text("utf-8")


def test_serve_prints_an_address_that_answers(tmp_path):
    command = [sys.executable, "-m", "klondike", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(w for line in server.stdout for w in line.split() if "://" in w)
            assert b"data-slot" in urlopen(address).read()
        finally:
            server.terminate()


def test_a_port_in_use_is_explained(tmp_path, capsys):
    with make_server(tmp_path, 0) as taken:
        assert main(["serve", "--port", str(taken.server_port), "--no-open"]) == 1
    assert "it is in use" in capsys.readouterr().err
