"""Puts the site together, and keeps `dist/` up to date with the source."""

import hashlib
import shutil
from functools import partial
from pathlib import Path

from klondike.site.courts import read_courts
from klondike.site.language import LOCALES, languages
from klondike.site.notices import notices
from klondike.site.page import page, with_release
from klondike.site.runtime import runtime_files
from klondike.site.template import asset
from klondike.site.xz import pack, unpacker
from klondike.workspace import NODE_MODULES, ROOT, install_node_packages
from solver.fair import weights

DIST = ROOT / "dist"
PACKAGED = ROOT / "klondike" / "built_site"  # Only in an installed wheel.
PUZZLES = ROOT / "assets" / "puzzles.txt"
_BUILT_FROM = NODE_MODULES / ".dist-built-from"
_SOURCES = ("app", "assets", "engine", "game", "solver", "klondike/site")
_SOURCE_FILES = ("index.html", "package-lock.json", "LICENSE")


def current_site() -> Path:
    """The folder of the built site, which is built first if it is missing or stale."""
    if PACKAGED.exists():
        return PACKAGED
    install_node_packages()
    if not _BUILT_FROM.exists() or _BUILT_FROM.read_text() != _fingerprint():
        print("Building the site...", flush=True)
        files = site_files({n: pack(c) for n, c in runtime_files().items()})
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


def site_files(packed: dict[str, bytes], locales: Path = LOCALES) -> dict[str, bytes]:
    """From the runtime's files, packed, and a folder of .po files."""
    spoken = languages(locales)
    later = {f"{each.tag}.mo": pack(each.catalogue) for each in spoken if each.catalogue}
    later["qr.js"] = pack((NODE_MODULES / "lean-qr" / "nano.mjs").read_bytes())
    later["puzzles.txt"] = pack(PUZZLES.read_bytes())
    later["weights"] = pack(weights.all_files())
    packed = packed | later
    # Named by content, so that no cache can mix two releases, and not .xz, which hosts meddle with.
    urls = {name: f"runtime/{_digest(packed[name])[:12]}.{name}.bin" for name in packed}
    files = {urls[name]: content for name, content in packed.items()}
    hashes = {url: _digest(content) for url, content in files.items()}
    extras = {path.name: path.read_bytes() for path in sorted((ROOT / "assets/public").iterdir())}
    extras["NOTICES.txt"] = (licences := notices()).encode()

    page_of = partial(page, courts=read_courts(), languages=spoken)
    listing = {
        name: {"url": urls[name], "size": len(packed[name]), "later": name in later}
        for name in packed
    }
    service_worker = unpacker() + asset("scripts/service-worker.js")
    everything = page_of({"files": listing}, embedded=None) + service_worker + str(extras)
    release: dict[str, object] = {"id": _digest(everything.encode())[:12], "files": listing}
    single_file = f"{page_of(release, embedded=packed)}<!--\n{licences.replace('--', '- -')}-->\n"
    return {
        **files,
        **extras,
        "index.html": page_of(release, embedded=None).encode(),
        "service-worker.js": with_release(
            {"id": release["id"], "hashes": hashes, "extras": list(extras)}, service_worker
        ).encode(),
        "solitaire.html": single_file.encode(),
    }


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _fingerprint() -> str:
    """Of the source and the built files together, so that a change to either is noticed."""
    paths = [ROOT / name for name in _SOURCE_FILES]
    paths += [path for name in (*_SOURCES, "dist") for path in sorted((ROOT / name).rglob("*"))]
    files = [path for path in paths if path.is_file() and "__pycache__" not in path.parts]
    return _digest(b"".join(bytes(path) + path.read_bytes() for path in files))
