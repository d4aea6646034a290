"""A page with a long history against one with none, interleaved in one run."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, Page

from game.history.log import Log
from tools.bench.in_play import open_game
from tools.bench.startup import wait_for_snapshot
from tools.chromium import browser_and_site
from tools.long_history import fitted, long_history, stored

_GAMES = 10_000
_ROUNDS = 15
_ROOM = 5_000_000  # Characters. Chromium gives a site a little more.
_STORE = """(stored) => {
  for (const [key, text] of Object.entries(stored)) localStorage[`klondike:${key}`] = text;
}"""
_SIZE = "Object.entries(localStorage).flat().join('').length"
_TIME_CLICK = """async (selector) => {
  const start = performance.now();
  document.querySelector(selector).click();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""
# The script's own time, since a frame is longer than a move.
_TIME_MOVE = """() => {
  const start = performance.now();
  document.dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
  return performance.now() - start;
}"""


def against_an_empty_one() -> Iterator[str]:
    with browser_and_site() as (browser, address):
        pages = [_page_with(browser, address, long_history(games)) for games in (0, _GAMES)]
        yield f"{_GAMES:,} games: {pages[1].evaluate(_SIZE):,} characters stored"
        times: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
        for _ in range(_ROUNDS):
            for index, page in enumerate(pages):
                for name, ms in _one_visit(page):
                    times[name][index].append(ms)
    for name, both in times.items():
        empty, long = map(median, both)
        yield f"{name}: {long:.1f} ms, against {empty:.1f} ms with none, ratio {long / empty:.2f}"


def _page_with(browser: Browser, address: str, log: Log) -> Page:
    page = open_game(browser, address)
    wait_for_snapshot(page)
    page.evaluate(_STORE, stored(fitted(log, _ROOM)))
    return page


def _one_visit(page: Page) -> Iterator[tuple[str, float]]:
    page.reload()
    page.wait_for_selector("[data-state=playing]")
    yield "Start-up", page.evaluate("performance.getEntriesByName('playable')[0].startTime")
    page.wait_for_timeout(3000)
    for _ in range(8):
        yield "A move", page.evaluate(_TIME_MOVE)
        page.wait_for_timeout(100)
    for name, dialog in (("Your games", "games"), ("Statistics", "statistics")):
        yield name, page.evaluate(_TIME_CLICK, f"[data-open={dialog}]")
        page.keyboard.press("Escape")
        page.wait_for_timeout(300)
