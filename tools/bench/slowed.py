"""The delay from a tap to its frame, with the CPU slowed as a cheap phone's would be."""

from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Page

from klondike.solver_bench.report import slowness
from tools.bench.in_play import HINT_ANSWER, open_link, time_key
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
        while page.get_attribute("html", "data-state") == "playing":
            finger.tap_hinted_card()
    yield summary(finger.delays)
    yield f"The host took {stolen} of this machine's CPU time meanwhile"


def summary(delays: list[float]) -> str:
    within = sum(delay <= _GOAL_MS for delay in delays) / len(delays)
    return (
        f"{len(delays)} taps, {within:.1%} within {_GOAL_MS} ms: median {median(delays):.0f} ms, "
        f"95% within {quantiles(delays, n=20)[-1]:.0f} ms, worst {max(delays):.0f} ms"
    )


class Finger:
    """Plays by hints, so that every kind of move is a tap: long runs and turning the waste too."""

    def __init__(self, page: Page, slowdown: float) -> None:
        self.delays: list[float] = []
        self._page, self._tools = page, page.context.new_cdp_session(page)
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.evaluate(_WATCH)

    def tap_hinted_card(self) -> None:
        page = self._page
        time_key(page, "h", HINT_ANSWER)
        page.wait_for_function(_AT_REST, polling=50)
        point = page.evaluate(_GRIP, "[data-hint=from]")
        self._tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        page.wait_for_timeout(_FINGER_DOWN_MS)
        self._tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_function("tapDelays.length", polling=100)
        self.delays.append(page.evaluate("tapDelays.pop()"))
        if page.locator("[data-hint]").count():
            raise RuntimeError(f"tap {len(self.delays)} made no move")
