"""Puts the site together, and keeps `dist/` up to date with the source."""

import hashlib
import shutil
from pathlib import Path, PurePosixPath

from klondike.site.notices import notices
from klondike.site.page import page, with_release
from klondike.site.runtime import runtime_files
from klondike.site.template import asset
from klondike.workspace import NODE_MODULES, ROOT, install_node_packages

DIST = ROOT / "dist"
_BUILT_FROM = NODE_MODULES / ".dist-built-from"
_SOURCES = ("app", "assets", "engine", "solver", "klondike/site")
_SOURCE_FILES = ("index.html", "package-lock.json", "LICENSE")
_TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".zip": "application/zip"}


def current_site() -> Path:
    """The folder of the built site, which is built first if it is missing or stale."""
    install_node_packages()
    if not _BUILT_FROM.exists() or _BUILT_FROM.read_text() != _fingerprint():
        print("Building the site...", flush=True)
        files = site_files()
        shutil.rmtree(DIST, ignore_errors=True)
        for name, content in files.items():
            (DIST / name).parent.mkdir(parents=True, exist_ok=True)
            (DIST / name).write_bytes(content)
        _BUILT_FROM.write_text(_fingerprint())
    return DIST


def copy_site(folder: Path) -> None:
    """Other files in the folder are left alone."""
    site = current_site()
    if folder.resolve() != site:
        shutil.copytree(site, folder, dirs_exist_ok=True)


def site_files() -> dict[str, bytes]:
    files, listing = {}, {}
    for name, content in runtime_files().items():
        # Named by content, so that no cache can mix two releases.
        path = PurePosixPath(name)
        url = f"runtime/{path.stem}.{_digest(content)}{path.suffix}"
        files[url] = content
        listing[name] = {"url": url, "size": len(content), "type": _TYPES[path.suffix]}
    html = page({"files": listing}).encode()
    release = {"id": _digest(html), "files": listing}
    return {
        **files,
        "index.html": html,
        "service-worker.js": with_release(release, asset("scripts/service-worker.js")).encode(),
        "NOTICES.txt": notices().encode(),
    }


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _fingerprint() -> str:
    """Of the source and the built files together, so that a change to either is noticed."""
    paths = [ROOT / name for name in _SOURCE_FILES]
    paths += [path for name in (*_SOURCES, "dist") for path in sorted((ROOT / name).rglob("*"))]
    files = [path for path in paths if path.is_file() and "__pycache__" not in path.parts]
    return _digest(b"".join(bytes(path) + path.read_bytes() for path in files))
