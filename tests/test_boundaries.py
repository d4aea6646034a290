import ast
import re
import sys
from collections import Counter

import pytest

from klondike.workspace import ROOT

# Each may use only those before it.
PACKAGES = ("engine", "solver", "game", "app", "klondike", "tools")
WITHIN = {
    "game": (
        *("history", "helper", "state", "play", "storage", "deals", "achievements", "learn"),
        *("coach", "activities", "links", "commands", "keyboard", "session", "locales", "words"),
    ),
    "app": ("view", "dom"),
}
OUTSIDE = {"klondike": {"babel", "leather", "tqdm"}, "tools": {"babel", "leather", "playwright"}}


def sources(*folders):
    paths = [path for folder in folders for path in sorted((ROOT / folder).rglob("*.py"))]
    assert paths
    return [
        (path.relative_to(ROOT).with_suffix(""), ast.parse(path.read_bytes())) for path in paths
    ]


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("package", PACKAGES)
def test_imports_go_one_way_and_only_the_dom_layer_sees_the_browser(package):
    ours = set(PACKAGES[: PACKAGES.index(package) + 1])
    allowed = sys.stdlib_module_names | OUTSIDE.get(package, set()) | ours
    for path, tree in sources(package):
        browser = {"js", "pyodide"} if path.parts[:2] == ("app", "dom") else set()
        for module in imports(tree):
            assert module[0] in allowed | browser, f"{path} imports {module}"


@pytest.mark.parametrize("package", WITHIN)
def test_imports_go_one_way_between_the_folders_of_a_package(package):
    rank = WITHIN[package].index
    for path, tree in sources(package):
        for module in imports(tree):
            if module[0] == package:
                assert rank(module[1]) <= rank(path.parts[1]), f"{path} imports {module}"


def test_no_sentence_stands_in_the_page_outside_the_catalogue():
    for path, tree in sources("game", "app", "solver/coach"):
        exempt = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr):
                exempt.add(node.value)  # A docstring.
            elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "tr_plural"):
                exempt.update(node.args)
        for node in set(ast.walk(tree)) - exempt:
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                assert not re.search(r"^[A-Z][a-z]+ [a-z]|[a-z]\.$", node.value), path


def test_only_the_ways_in_and_out_let_an_activity_near_the_players_games():
    writers = {"own", "with_own_game", "with_saved_game", "games"}
    for path, tree in sources("game/activities"):
        named = {
            getattr(node, "attr", None) or getattr(node, "id", None) for node in ast.walk(tree)
        }
        changed = {node.arg for node in ast.walk(tree) if isinstance(node, ast.keyword)}
        assert (named & writers) | (changed & {"own", "log"}) == set(), path


def test_one_place_reads_never_peek():
    readers = [
        path.as_posix()
        for path, tree in sources("game", "app")
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and node.attr == "never_peek"
    ]
    assert readers == ["game/coach/coach"]


def test_only_the_sites_builder_imports_the_page():
    for path, tree in sources("klondike", "tools"):
        if any(module[0] == "app" for module in imports(tree)):
            assert path.parts[:2] == ("klondike", "site"), path


def test_no_name_is_that_of_two_classes():
    nodes = (node for _, tree in sources(*PACKAGES) for node in ast.walk(tree))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
