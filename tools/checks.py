"""What `python3 build.py test` runs. Arguments go to pytest."""

import sys
from concurrent.futures import ThreadPoolExecutor

from klondike.site.builder import current_site
from klondike.workspace import SetupError, run
from tools.chromium import install_chromium


def main(pytest_arguments: list[str]) -> None:
    with ThreadPoolExecutor() as beside:
        site = beside.submit(current_site)
        install_chromium()
        run(sys.executable, "-m", "ruff", "check", ".")
        run(sys.executable, "-m", "ruff", "format", "--check", ".")
        run(sys.executable, "-m", "mypy")
    site.result()
    run(sys.executable, "-m", "pytest", *(pytest_arguments or ["-n", "2", "--dist", "worksteal"]))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except SetupError as error:
        sys.exit(str(error))
