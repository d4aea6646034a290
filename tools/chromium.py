"""Finds or installs the Chromium that tests and benchmarks drive."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from klondike.server import serving
from klondike.site.builder import current_site
from klondike.workspace import SetupError, run

SETTING = "KLONDIKE_CHROMIUM"
_APT_INSTALL = ("apt-get", "install", "-qq", "-y", "--no-install-recommends")
_PACKAGES = ("chromium", "fonts-dejavu-core", "fonts-liberation", "fonts-wqy-microhei")
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find_chromium() -> str | None:
    """None stands for Playwright's own."""
    if chosen := os.environ.get(SETTING):
        if not (found := shutil.which(chosen)):
            raise SetupError(f"{SETTING} is {chosen!r}, which is not a program.")
        return found
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)


def install_chromium() -> None:
    if find_chromium():
        return
    if _is_root_on_debian():
        run("apt-get", "update", "-qq")
        run("env", "DEBIAN_FRONTEND=noninteractive", *_APT_INSTALL, *_PACKAGES)
    else:
        run(sys.executable, "-m", "playwright", "install", "chromium")


def _is_root_on_debian() -> bool:
    release = Path("/etc/os-release")  # Ubuntu's package of that name only installs a snap.
    return release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0


@contextmanager
def browser_and_site() -> Iterator[tuple[Browser, str]]:
    """A browser, and the address at which the built site is being served."""
    with sync_playwright() as playwright, serving(current_site()) as address:
        yield launch(playwright), address
