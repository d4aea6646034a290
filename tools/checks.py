"""What `python3 build.py test` and `quick` run. Any other arguments go to pytest."""

import sys

from klondike.site.builder import current_site
from klondike.workspace import SetupError, run
from tools.chromium import install_chromium

_ON_TWO_CORES = ["-n", "2", "--dist", "worksteal"]
_QUICK = [*_ON_TWO_CORES, "-m", "not long", "--ignore", "tests/browser"]


def main(arguments: list[str]) -> None:
    run(sys.executable, "-m", "ruff", "check", ".")
    run(sys.executable, "-m", "ruff", "format", "--check", ".")
    run(sys.executable, "-m", "mypy")
    if not (is_quick := arguments == ["quick"]):
        install_chromium()
        current_site()
    run(sys.executable, "-m", "pytest", *(_QUICK if is_quick else arguments or _ON_TWO_CORES))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except SetupError as error:
        sys.exit(str(error))
