"""NOTICES.txt: the licences of everything that the site bundles."""

import json
from typing import Any

from klondike.site.template import asset, fill
from klondike.workspace import NODE_MODULES, ROOT

_RULE = "\n\n" + "=" * 78 + "\n"


def notices() -> str:
    own = fill(asset("notices.txt"), licence=(ROOT / "LICENSE").read_text("utf-8"))
    names = [
        "pyodide",
        "@letele/playing-cards",
        "xz-decompress",
        "lean-qr",
        *_with_dependencies("@pyscript/core"),
    ]
    return _RULE.join([own.strip(), asset("licences.txt").strip(), *map(_notice, names)]) + "\n"


def _manifest(name: str) -> dict[str, Any]:
    return dict(json.loads((NODE_MODULES / name / "package.json").read_bytes()))


def _with_dependencies(name: str) -> list[str]:
    found = [name]
    for member in found:
        found += sorted(set(_manifest(member).get("dependencies", ())) - set(found))
    return found


def _notice(name: str) -> str:
    manifest = _manifest(name)
    author = manifest.get("author", "")
    author = author["name"] if isinstance(author, dict) else author
    heading = f"{name} {manifest['version']}, {manifest['license']} licence"
    texts = [path.read_text("utf-8") for path in sorted((NODE_MODULES / name).glob("LICENSE*"))]
    return "\n\n".join([f"{heading}, by {author}" if author else heading, *texts]).strip()
