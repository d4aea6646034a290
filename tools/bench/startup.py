"""Start-up against an empty stock PyScript page on the same runtime, interleaved in one run."""

import gzip
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import monotonic
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

from klondike.server import Handler, serving
from klondike.site.builder import current_site
from klondike.site.runtime import PYODIDE, PYSCRIPT
from tools.chromium import find_chromium, launch

_STOCK_PAGE = """<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<py-config>{"interpreter": "./pyodide/pyodide.mjs"}</py-config>
<script type="py">import js; js.performance.mark("playable")</script>
<script>navigator.serviceWorker.register("cache.js")</script>
"""
# So that the stock page also starts from a service worker's cache.
_STOCK_CACHE = """
onactivate = (event) => event.waitUntil(clients.claim());
onfetch = (event) => event.respondWith(caches.open("stock").then(async (cache) => {
  if (!(await cache.match(event.request))) await cache.add(event.request);
  return cache.match(event.request);
}));
"""
MARKS = """() => performance.getEntriesByName("playable").length && Object.fromEntries(
  performance.getEntriesByType("mark").map((mark) => [mark.name, mark.startTime]))"""
_HAS_SNAPSHOT = """async () => Boolean(
  await caches.match(klondike.snapshotKey, { cacheName: klondike.cacheName }))"""
_DROP_SNAPSHOT = "async () => (await caches.open(klondike.cacheName)).delete(klondike.snapshotKey)"
SLOWDOWN = 4
_BYTES_A_SECOND, _LATENCY_MS = 9e6 / 8, 40
_SNAPSHOT_SECONDS = 60
_WARM_UP_VISITS = 2
_VISITORS = {"stock": "stock/", "usual": "game/", "updated": "game/"}


class Download(NamedTuple):
    compressed: int  # From a host that gzips the page, as most do.
    plain: int
    later: int


class _Gzipping(Handler):
    """As most hosts do for a page."""

    def do_GET(self) -> None:  # noqa: N802
        if self.path != "/":
            return super().do_GET()
        content = gzip.compress(Path(self.directory, "index.html").read_bytes(), 6)
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(content)
        return None


def first_visit_bytes(site: Path) -> Download:
    """Before play, in English. The languages, puzzles, icons and service worker follow."""
    page = (site / "index.html").read_bytes()
    listed = re.findall(rb'"size": (\d+), "later": false', page)
    runtime = sum(map(int, listed))
    unfetched = ("solitaire.html", "NOTICES.txt")
    total = sum(p.stat().st_size for p in site.rglob("*.*") if p.name not in unfetched)
    plain = runtime + len(page)
    return Download(runtime + len(gzip.compress(page, 6)), plain, total - plain)


def visits() -> Iterator[str]:
    compressed, plain, later = (size / 10**6 for size in first_visit_bytes(current_site()))
    yield (
        f"First visit: {compressed:.2f} MB before play, or {plain:.2f} if the host does not gzip "
        f"the page; {later:.2f} MB follows"
    )
    with sync_playwright() as playwright:
        slow = median(first_visit(playwright, current_site())["playable"] for _ in range(3)) / 1000
        of_bytes = compressed * 10**6 / _BYTES_A_SECOND
        yield (
            f"At 9 Mbit/s, with the CPU slowed {SLOWDOWN} times: playable in {slow:.1f} s, "
            f"{slow / of_bytes:.2f} times the {of_bytes:.1f} s of its bytes"
        )
        yield from _repeat_visits(playwright, rounds=5)


def first_visit(playwright: Playwright, site: Path) -> dict[str, float]:
    """The page's marks, on a slow phone."""
    with serving(site, _Gzipping) as address, launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True)
        tools = page.context.new_cdp_session(page)
        link = {"downloadThroughput": _BYTES_A_SECOND, "uploadThroughput": _BYTES_A_SECOND}
        tools.send("Network.enable")
        tools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": _LATENCY_MS, **link}
        )
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(address, wait_until="commit")
        return dict(page.wait_for_function(MARKS, polling=500, timeout=120_000).json_value())


def _repeat_visits(playwright: Playwright, rounds: int) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        host = Path(folder, "host")
        shutil.copytree(current_site(), host / "game")
        shutil.copytree(PYODIDE, host / "stock" / "pyodide")
        shutil.copytree(PYSCRIPT / "dist", host / "stock" / "pyscript")
        (host / "stock" / "index.html").write_text(_STOCK_PAGE)
        (host / "stock" / "cache.js").write_text(_STOCK_CACHE)
        with serving(host) as address:
            visits = [
                {
                    visitor: _visit(playwright, Path(folder), address, visitor)
                    for visitor in _VISITORS
                }
                for _ in range(_WARM_UP_VISITS + rounds)
            ][_WARM_UP_VISITS:]
    stock = median(visit["stock"]["playable"] for visit in visits)
    yield f"Stock PyScript: {stock:.0f} ms, the median of {rounds}"
    for title, visitor, mark in (
        ("table painted", "usual", "table-painted"),
        ("playable", "usual", "playable"),
        ("playable just after an update", "updated", "playable"),
    ):
        ours = median(visit[visitor][mark] for visit in visits)
        yield f"Repeat visit, {title}: {ours:.0f} ms, ratio {ours / stock:.3f}"


def _visit(playwright: Playwright, folder: Path, host: str, visitor: str) -> dict[str, float]:
    """In a new browser process, on a profile that lasts.

    A new release, or a new browser, has no snapshot yet: so the updated visitor's is dropped.
    """
    browser = playwright.chromium.launch_persistent_context(
        folder / visitor, executable_path=find_chromium()
    )
    try:
        page = browser.pages[0]
        page.wait_for_timeout(1500)  # The browser's own start-up is not the page's.
        page.goto(host + _VISITORS[visitor])
        marks = page.wait_for_function(MARKS, polling=500, timeout=120_000).json_value()
        page.wait_for_function("navigator.serviceWorker.controller", polling=200)
        if visitor != "stock":
            wait_for_snapshot(page)
        if visitor == "updated":
            page.evaluate(_DROP_SNAPSHOT)
        page.goto("about:blank")
        return dict(marks)
    finally:
        browser.close()


def wait_for_snapshot(page: Page) -> None:
    deadline = monotonic() + _SNAPSHOT_SECONDS
    while not page.evaluate(_HAS_SNAPSHOT):
        if monotonic() > deadline:
            raise RuntimeError(f"the page stored no snapshot within {_SNAPSHOT_SECONDS} s")
        page.wait_for_timeout(200)
