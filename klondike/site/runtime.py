"""The files that the loader fetches: Pyodide, PyScript, and the game as bytecode."""

import json
import re
import tempfile
from pathlib import Path

from klondike.site.template import asset, fill
from klondike.workspace import NODE_MODULES, SetupError, program, run

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core"

# PyScript is run from a blob (see loader.js), which takes a few edits.
_PYSCRIPT_EDITS = {
    # It fetches its error plugin by a relative address, even when that is switched off.
    r'import\("\./error-[\w-]+\.js"\)': "Promise.resolve({notOnDOM(){}})",
    # It takes an interpreter at a blob: address for a version number, to fetch from a CDN.
    r"\[a-z0-9-\]\+:\\/\\/\)": r"blob:|\g<0>",
    # It opens IndexedDB for packages and for files, and never starts if storage is blocked.
    r"new \w+\(`\$\{\w\}@\$\{\w\}`\)": "{sync(){},clear(){},close(){}}",
    r'(permissions not granted",\w+=)new \w+\(\w+\)': r"\1new Map",
    # It writes out its Python package at every start, but game.zip has that already compiled.
    r'\{pyscript:\{(?:"\w+\.py":(?:"(?:[^"\\]|\\.)*"|\'(?:[^\'\\]|\\.)*\'|`[^`]*`),?)+\}\}': "{}",
    # It inspects every later change to the page, in case that adds Python. Moves would pay for it.
    r"\w\.observe\(\w,\{childList:!0,subtree:!0,attributes:!0\}\)": "0",
}
_PYODIDE_EDITS = {
    # Its WebAssembly call trampoline crashes the tab on iOS 18.2 and some later 18.x (WebKit bug
    # 293113). With 0 it uses a JavaScript one. An iPad's worker cannot be told from a Mac's, and
    # the page and the worker share a snapshot, so this goes for every WebKit browser.
    r"function getPyEMTrampolinePtr\(\)\{": (
        r"\g<0>if(/AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent))return 0;"
    ),
}
_EDITED = "// Changed for Klondike: see NOTICES.txt.\n"


def runtime_files() -> dict[str, bytes]:
    (core,) = (PYSCRIPT / "dist").glob("core-*.js")
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    python = fill(
        asset("scripts/python.js"),
        version=json.loads((PYODIDE / "package.json").read_bytes())["version"],
        lock=json.dumps({"info": lock["info"], "packages": {}}),
    )
    return {
        "pyodide.asm.js": _edited(PYODIDE / "pyodide.asm.mjs", _PYODIDE_EDITS),
        "pyodide.js": _script(PYODIDE / "pyodide.mjs").encode(),
        "pyscript.js": _edited(core, _PYSCRIPT_EDITS),
        "python.js": python.encode(),
        "worker.js": (asset("scripts/head-start.js") + asset("scripts/worker.js")).encode(),
        **_bytecode(),
        # The page unpacks them in this order, so the rest are done while this is still arriving.
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
    }


def _script(path: Path) -> str:
    return re.sub(r"(?m)^//# sourceMappingURL=.*$", "", path.read_text("utf-8"))


def _edited(path: Path, edits: dict[str, str]) -> bytes:
    source = _script(path)
    for pattern, replacement in edits.items():
        source, count = re.subn(pattern, replacement, source)
        if not count:
            raise SetupError(f"{path.name} has changed: nothing in it matches {pattern}")
    return (_EDITED + source).encode()


def _bytecode() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        run(program("node"), Path(__file__).with_name("compile.mjs"), folder)
        return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}
