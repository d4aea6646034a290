"""Sets up a clone: `.venv/` and `node_modules/`. It runs before either exists."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NODE_MODULES = ROOT / "node_modules"
OLDEST_NODE = 20


class SetupError(Exception):
    """Something is missing or failed, and the message says what to do."""


def run(*command: str | Path, stdin: str | None = None, capture: bool = False) -> str:
    """Run a program in the project's root."""
    words = [str(word) for word in command]
    stdout = subprocess.PIPE if capture else None
    done = subprocess.run(words, cwd=ROOT, input=stdin, stdout=stdout, encoding="utf-8")
    if done.returncode:
        raise SetupError(f"`{' '.join(words)}` failed with status {done.returncode}")
    return done.stdout or ""


def program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise SetupError(f"{name} was not found. Install Node {OLDEST_NODE} or later.")
    return found


def install_python_packages(*, for_tests: bool) -> None:
    def install() -> None:
        if not PYTHON.exists() or subprocess.run([PYTHON, "-c", "import pip"]).returncode:
            run(sys.executable, "-m", "venv", "--clear", VENV)
        run(PYTHON, "-m", "pip", "install", "-q", "-e", ".[site,test]" if for_tests else ".[site]")

    _when_changed("pyproject.toml", VENV / (".for-tests" if for_tests else ".for-play"), install)


def install_node_packages() -> None:
    if not (ROOT / "package-lock.json").exists():
        raise SetupError("this needs a clone of the project, not an installed package.")

    def install() -> None:
        version = run(program("node"), "--version", capture=True).strip()
        if int(version.removeprefix("v").split(".")[0]) < OLDEST_NODE:
            raise SetupError(f"Node {OLDEST_NODE} or later is needed, not {version}.")
        run(program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")

    _when_changed("package-lock.json", NODE_MODULES / ".installed", install)


def _when_changed(source: str, stamp: Path, install: Callable[[], None]) -> None:
    digest = hashlib.sha256(bytes(ROOT) + (ROOT / source).read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing what {source} lists...", flush=True)
        install()
        stamp.write_text(digest)
