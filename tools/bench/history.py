"""A page with a long history against one with none, interleaved in one run."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, Page

from game.history.log import Log
from game.state import Own, State
from game.storage.export import write_export
from tools.bench.in_play import open_game
from tools.bench.startup import wait_for_snapshot
from tools.chromium import browser_and_site
from tools.long_history import fitted, long_history, stored

_GAMES = 10_000
_ROUNDS = 15
_ROOM = 5_000_000  # Characters. Chromium gives a site a little more.
_OTHER_DEVICE = 1_700_001_800_000  # Its games fall between this one's.
_STORE = """(stored) => {
  for (const [key, text] of Object.entries(stored)) localStorage[`klondike:${key}`] = text;
}"""
_SIZE = "Object.entries(localStorage).flat().join('').length"
TIME_CLICK = """async (selector) => {
  const start = performance.now();
  document.querySelector(selector).click();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""
_TIME_OFFER = """async (text) => {
  const [picker, chosen] = [document.getElementById("import-file"), new DataTransfer()];
  chosen.items.add(new File([text], "export.json"));
  picker.files = chosen.files;
  const start = performance.now();
  picker.dispatchEvent(new Event("change"));
  while (!document.getElementById("confirm-import").open) await new Promise(requestAnimationFrame);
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
        pages = [page_with(browser, address, long_history(games)) for games in (0, _GAMES)]
        yield f"{_GAMES:,} games: {pages[1].evaluate(_SIZE):,} characters stored"
        times: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
        for _ in range(_ROUNDS):
            for index, page in enumerate(pages):
                for name, ms in _one_visit(page):
                    times[name][index].append(ms)
    for name, both in times.items():
        empty, long = map(median, both)
        yield f"{name}: {long:.1f} ms, against {empty:.1f} ms with none, ratio {long / empty:.2f}"


def merging() -> Iterator[str]:
    """An export into a history as long, from the choice of the file to the frame after Add."""
    with browser_and_site() as (browser, address):
        times = defaultdict(list)
        for games in (_GAMES // 4, _GAMES // 2, _GAMES) * 3:
            times[games].append(_one_merge(page_with(browser, address, long_history(games)), games))
    for games, runs in times.items():
        ask, add = (median(each) for each in zip(*runs, strict=True))
        each = (ask + add) / games / (median(map(sum, times[_GAMES // 4])) / (_GAMES // 4))
        yield (
            f"{games:,} into {games:,}: {ask:.0f} ms to ask and {add:.0f} ms to add, "
            f"{each:.2f} times as long a game as the shortest"
        )


def _one_merge(page: Page, games: int) -> tuple[float, float]:
    page.reload()
    page.wait_for_selector("[data-state=playing]")
    page.wait_for_timeout(3000)
    log = fitted(long_history(games, _OTHER_DEVICE), _ROOM)
    state = State(Own(log.rows()[-1].game()), log=log)
    ask = page.evaluate(_TIME_OFFER, write_export(state, {}))
    add = page.evaluate(TIME_CLICK, "[data-do=import]")
    assert page.inner_text("[data-field=notice]").startswith("Imported.")
    page.context.close()
    return ask, add


def page_with(browser: Browser, address: str, log: Log) -> Page:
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
        yield name, page.evaluate(TIME_CLICK, f"[data-open={dialog}]")
        page.keyboard.press("Escape")
        page.wait_for_timeout(300)
