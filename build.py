"""Build, serve or test the game from a fresh clone. Needs Python 3.11+ and Node 20+.

python3 build.py                                 write the static site to dist/
python3 build.py serve [--port N] [--no-open]    build if needed, and play
python3 build.py test [PYTEST ARGUMENTS]         lint, type-check and run every test
python3 build.py quick                           the same, without the browser and the long tests
"""

import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Python 3.11 or later is needed.")

from klondike import workspace


def main(arguments: list[str]) -> int:
    command, *rest = arguments or ["build"]
    modules = {
        "build": ["klondike", "build", str(workspace.ROOT / "dist")],
        "serve": ["klondike", "serve"],
        "test": ["tools.checks"],
        "quick": ["tools.checks", "quick"],
    }
    if command not in modules:
        print(__doc__)
        return 0 if command in ("-h", "--help") else 2
    try:
        workspace.install_python_packages(for_tests=command in ("test", "quick"))
        return subprocess.call([workspace.PYTHON, "-m", *modules[command], *rest])
    except workspace.SetupError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
