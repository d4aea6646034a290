"""From a finger's lifting to the end of its frame, against the least that a page could take."""

from collections.abc import Iterator
from itertools import islice
from statistics import median, quantiles

from playwright.sync_api import Page

from engine import Move
from engine.formats.links import read_link
from engine.moves import DRAW
from game.play.taps import sending_move
from solver import solve
from tools.bench.in_play import open_game, open_link, play_by_key
from tools.bench.startup import SLOWDOWN
from tools.chromium import browser_and_site

_LINKS = ("#draw=3&deal=5", "#draw=1&deal=5")
_MOVES_A_GAME, _MOVES_A_TURN = 40, 10
_FINGER_DOWN_MS, _BETWEEN_TAPS_MS = 60, 350
# 52 plain cards, of which a tap moves one.
_FLOOR = """<body style="margin: 0; touch-action: none"><p data-field="moves">0</p><script>
const cards = Array.from({ length: 52 }, (_, n) => {
  const card = document.body.appendChild(document.createElement("div"));
  card.textContent = n;
  card.style.cssText = `position: absolute; width: 46px; height: 64px; background: #fff;
    border: 1px solid; left: ${(n % 7) * 50}px; top: ${40 + Math.floor(n / 7) * 20}px;
    transition: transform .26s`;
  return card;
});
cards[0].dataset.slot = "stock";
let moves = 0;
addEventListener("pointerup", () => {
  document.querySelector("p").textContent = ++moves;
  cards[1 + (moves % 51)].style.transform = `translateY(${200 + (moves % 97)}px)`;
});
</script>"""
# A tap is timed to the end of the main thread's work on the frame in which its cards set off.
_WATCH = """() => {
  window.tapDelays = [];
  addEventListener("pointerup", (event) => requestAnimationFrame(() => scheduler.postTask(
    () => tapDelays.push(performance.now() - event.timeStamp), { priority: "user-blocking" })));
}"""
_GRIP = """(selector) => {
  const box = document.querySelector(selector).getBoundingClientRect();
  return { x: box.x + 20, y: box.y + 6 };
}"""


def against_the_floor() -> Iterator[str]:
    """The pages take turns. The winnability light is on, so the solver works after every move."""
    with browser_and_site() as (browser, address):
        pages = {tag: _with_the_light(open_game(browser, address), tag) for tag in ("en", "ar")}
        floor = Finger(browser.new_page(viewport=pages["en"].viewport_size, has_touch=True), _FLOOR)
        fingers = {tag: Finger(page) for tag, page in pages.items()}
        for link in _LINKS:
            for page in pages.values():
                open_link(page, link)
            moves = islice(game_of(link), _MOVES_A_GAME)
            while turn := list(islice(moves, _MOVES_A_TURN)):
                floor.play([(DRAW, True)] * len(turn))
                for finger in fingers.values():
                    finger.play(turn)
    least = median(floor.delays)
    for name, finger in {"The floor": floor, **fingers}.items():
        typical, slow = median(finger.delays), quantiles(finger.delays, n=20)[-1]
        yield (
            f"{name}, {len(finger.delays)} taps: median {typical:.0f} ms, 95% within {slow:.0f}. "
            f"Against the floor's median, {typical / least:.1f} and {slow / least:.1f}"
        )


def game_of(link: str) -> Iterator[tuple[Move, bool]]:
    """The moves of a win, and whether a plain tap makes each."""
    position = read_link(link).position
    for move in solve(position, seconds=60).moves:
        yield move, not move.card or sending_move(position, move.card) == move
        position = position.play(move)


def _with_the_light(page: Page, language: str) -> Page:
    page.dispatch_event("[data-open=settings]", "click")
    page.check("[name=coach][value=light]")
    page.keyboard.press("Escape")
    open_link(page, f"#lang={language}")
    return page


class Finger:
    def __init__(self, page: Page, content: str = "") -> None:
        self.delays: list[float] = []
        self._page, self._tools = page, page.context.new_cdp_session(page)
        if content:
            page.set_content(content)
        page.evaluate(_WATCH)

    def play(self, moves: list[tuple[Move, bool]]) -> None:
        """It is slowed only meanwhile, since a slowed page keeps a core busy."""
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for move, is_tap in moves:
            self._page.wait_for_timeout(_BETWEEN_TAPS_MS)
            self._tap(move) if is_tap else play_by_key(self._page, move)
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def _tap(self, move: Move) -> None:
        page = self._page
        moves = page.text_content("[data-field=moves]")
        point = page.evaluate(
            _GRIP, f"[data-card='{move.card}']" if move.card else "[data-slot=stock]"
        )
        self._tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        page.wait_for_timeout(_FINGER_DOWN_MS)
        self._tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(100)
        page.wait_for_function("tapDelays.length", polling=100)
        self.delays.append(page.evaluate("tapDelays.pop()"))
        if page.text_content("[data-field=moves]") == moves:
            raise RuntimeError(f"a tap did not make {move}")
