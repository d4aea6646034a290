"""Runs inside Pyodide at build time, and writes game.zip and stdlib.zip as bytecode.

Compiling is most of a stock Pyodide's start-up, and the game needs only a part of the standard
library: whatever has been imported once Pyodide, PyScript's helpers and the game are loaded, less
what is never used.
"""

import ast
import importlib
import json
import marshal
import re
import sys
import zipfile
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path

PROJECT, OUTPUT = Path("/project"), Path("/output")
PACKAGES = ("app", "engine", "game", "solver")
# Imported by PyScript's own modules, or only later, for instance to decode a file.
ALSO_NEEDED = (
    *("pyodide.code", "pyodide.ffi.wrappers"),
    *("traceback", "linecache", "unicodedata", "encodings.ascii", "encodings.cp437"),
    *("encodings.latin_1", "encodings.utf_8_sig", "encodings.utf_16", "encodings.utf_16_le"),
    *("encodings.utf_16_be", "encodings.utf_32", "encodings.utf_32_le", "encodings.utf_32_be"),
    *("encodings.cp1252", "encodings.unicode_escape"),
)
# Imported by Pyodide or PyScript, for sockets, tasks, packages and HTML, and never used.
NEVER_USED = re.compile(
    r"(_?ssl|socket|selectors|ipaddress|subprocess|locale|html/entities"
    r"|concurrent/futures/_base|tempfile|ntpath|pathlib/_os|zipfile/.*|compression/.*|bz2|lzma"
    r"|asyncio/(base_events|selector_events|\w*subprocess|sslproto|streams|staggered|trsock"
    r"|transports|protocols|taskgroups|graph|threads|locks|queues|timeouts))\.py"
)
# In place of each. It can be imported from, and whatever is called with arguments raises an error.
_STAND_IN = b"""
__all__ = ()
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return type(f"{__name__}.{name}, which pack.py has left out,", (), {})
"""
_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def write_zip(name: str, files: dict[str, bytes]) -> None:
    """Uncompressed: the whole file is packed later, which is smaller and quicker to read."""
    with zipfile.ZipFile(OUTPUT / name, "w") as archive:
        for path, content in sorted(files.items()):
            stored = (path, content)
            if path.endswith(".py"):
                source = _slimmed(content)
                code = compile(source, path, "exec", dont_inherit=True, optimize=2)
                stored = (f"{path}c", _UNCHECKED_HEADER + marshal.dumps(code))
            archive.writestr(zipfile.ZipInfo(stored[0]), stored[1])


def _slimmed(source: bytes) -> ast.Module:
    """Without signatures, since each would bring a second function that only gives annotations.

    And without columns, which only a traceback that had the source could use.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            vars(node).update(col_offset=-1, end_col_offset=-1, end_lineno=vars(node)["lineno"])
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def game_files() -> dict[str, bytes]:
    paths = [path for package in PACKAGES for path in (PROJECT / package).rglob("*")]
    wanted = [path for path in paths if path.suffix in (".py", ".txt")]
    return {path.relative_to(PROJECT).as_posix(): path.read_bytes() for path in wanted}


def pyscript_files() -> dict[str, bytes]:
    """PyScript's Python package, which it would otherwise compile at every start."""
    sources = json.loads(Path("/pyscript.json").read_bytes())
    unused = ("web", "media", "fs", "websocket", "storage", "flatted", "fetch")
    files = {name: _STAND_IN if name[:-3] in unused else t.encode() for name, t in sources.items()}
    return {f"pyscript/{name}": content for name, content in files.items()}


def library_files(game: dict[str, bytes]) -> dict[str, bytes]:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(PROJECT))
    modules = [path.removesuffix(".py").removesuffix("/__init__") for path in game if ".py" in path]
    for module in (*modules, *ALSO_NEEDED):
        importlib.import_module(module.replace("/", "."))
    library = next(path for path in sys.path if path.endswith(".zip"))
    loaded = [
        getattr(module, "__file__", None) or ""
        for module in list(sys.modules.values())
        if getattr(module, "__loader__", None) is not FrozenImporter  # Those are in the wasm.
    ]
    with zipfile.ZipFile(library) as archive:
        names = {path.removeprefix(f"{library}/") for path in loaded} & set(archive.namelist())
        return {n: _STAND_IN if NEVER_USED.fullmatch(n) else archive.read(n) for n in names}


if __name__ == "__main__":
    game = game_files()
    write_zip("game.zip", game | pyscript_files())
    write_zip("stdlib.zip", library_files(game))
