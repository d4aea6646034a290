"""Pyodide is not CPython, and it is where a player's files and saves are really read."""

import sysconfig

import pytest

from klondike.solver_bench.report import run_in_pyodide

_PROGRAM = """
import os, sys
os.chdir("/project")
os.environ |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "HYPOTHESIS_NO_PLUGINS": "1"}
os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = "/tmp"
sys.path.append("/packages")
import pytest
options = ["--capture=sys", "--assert=plain", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
print("status", int(pytest.main([*options, "tests/engine/formats", "tests/game/storage"])))
"""


@pytest.mark.long
def test_the_tests_of_the_readers_and_the_storage_pass_in_pyodide():
    output = "".join(run_in_pyodide(_PROGRAM, sysconfig.get_path("purelib")))
    assert output.endswith("status 0\n"), output
