"""The delay from a tap to its frame, with the CPU slowed as a cheap phone's would be."""

from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Page

from app.play.taps import sending_move
from engine.finish import finishing_line
from engine.formats.links import read_link
from engine.moves import Move
from klondike.solver_bench.report import slowness
from solver import solve
from tools.bench.in_play import open_link, play_by_key
from tools.bench.stolen import StolenTime

_SLOWDOWN = 4
_GOAL_MS = 100
_LINKS = ("#draw=3&deal=5", "#draw=1&deal=5")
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
_AT_REST = "() => document.getAnimations().every(({ effect }) => effect.pseudoElement)"
_FINGER_DOWN_MS = 60


def slowed_down(page: Page, *, calibrated: bool) -> Iterator[str]:
    """If `calibrated`, to a quarter of the reference machine's speed and not of this one's."""
    scale = slowness()
    rate = max(_SLOWDOWN / scale, 1) if calibrated else _SLOWDOWN
    yield f"The CPU is slowed {rate:.1f} times: {rate * scale:.1f} times against the reference"
    stolen = StolenTime()
    finger = Finger(page, rate)
    for link in _LINKS:
        open_link(page, link)
        for move, is_tap in game_of(link):
            finger.tap(move) if is_tap else play_by_key(page, move)
    yield summary(finger.delays)
    yield f"The host took {stolen} of this machine's CPU time meanwhile"


def game_of(link: str) -> Iterator[tuple[Move, bool]]:
    """The moves of a win up to its finish, and whether a plain tap makes each."""
    position = read_link(link).position
    for move in solve(position, seconds=60).moves:
        yield move, not move.card or sending_move(position, move.card) == move
        position = position.play(move)
        if not position.stock and finishing_line(position):
            return


def summary(delays: list[float]) -> str:
    within = sum(delay <= _GOAL_MS for delay in delays) / len(delays)
    return (
        f"{len(delays)} taps, {within:.1%} within {_GOAL_MS} ms: median {median(delays):.0f} ms, "
        f"95% within {quantiles(delays, n=20)[-1]:.0f} ms, worst {max(delays):.0f} ms"
    )


class Finger:
    def __init__(self, page: Page, slowdown: float) -> None:
        self.delays: list[float] = []
        self._page, self._tools = page, page.context.new_cdp_session(page)
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.evaluate(_WATCH)

    def tap(self, move: Move) -> None:
        page = self._page
        moves = page.text_content("[data-field=moves]")
        page.wait_for_function(_AT_REST, polling=50)
        point = page.evaluate(
            _GRIP, f"[data-card='{move.card}']" if move.card else "[data-slot=stock]"
        )
        self._tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        page.wait_for_timeout(_FINGER_DOWN_MS)
        self._tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_function("tapDelays.length", polling=100)
        self.delays.append(page.evaluate("tapDelays.pop()"))
        if page.text_content("[data-field=moves]") == moves:
            raise RuntimeError(f"a tap did not make {move}")
