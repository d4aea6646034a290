import ast
import sys

import pytest

from klondike.workspace import ROOT

MAY_USE = {"engine": {"engine"}, "solver": {"engine", "solver"}, "app": {"engine", "solver", "app"}}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize("package", MAY_USE)
def test_imports_go_one_way_and_only_the_dom_layer_sees_the_browser(package):
    paths = list((ROOT / package).rglob("*.py"))
    assert paths
    for path in paths:
        in_dom = "dom" in path.relative_to(ROOT).parts
        allowed = (
            MAY_USE[package] | sys.stdlib_module_names | ({"js", "pyodide"} if in_dom else set())
        )
        for module in imports(path):
            assert module.split(".")[0] in allowed, f"{path} imports {module}"
            assert in_dom or not module.startswith("app.dom"), f"{path} imports {module}"


def test_the_command_line_does_not_use_the_page():
    for path in (ROOT / "klondike").rglob("*.py"):
        assert not [module for module in imports(path) if module.split(".")[0] == "app"], path
