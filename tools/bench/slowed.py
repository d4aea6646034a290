"""Long tasks and the delay after a tap, with the CPU slowed as a cheap phone's would be."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import CDPSession, Page

from engine.formats.links import read_link
from engine.moves import HOME, Move
from klondike.labelled import labelled
from klondike.solver_bench.report import slowness
from solver import solve
from tools.bench.in_play import HINT_ANSWER, open_link, time_key
from tools.bench.stolen import StolenTime

_SLOWDOWN = 4
_TAP_GOAL_MS = 100
_TASK_GOAL_MS = 50
_MOVES = 60
_LONG_RUN_MOVES = 20
_DRAG_STEPS = 12
_BETWEEN_MOVES_MS = 500
# A tap is timed to the end of the main thread's work on the frame in which its card starts.
_WATCH = """() => {
  window.longTasks = [], window.tapDelays = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((e) => e.duration)))
    .observe({ type: "longtask" });
  addEventListener("pointerup", (event) => requestAnimationFrame(() => scheduler.postTask(
    () => tapDelays.push(performance.now() - event.timeStamp), { priority: "user-blocking" })));
}"""
_TOP_OF = """(selector) => {
  const box = document.querySelector(selector).getBoundingClientRect();
  return [box.x + 20, box.y + 6];
}"""
_AT_REST = "#table:not([data-moving])"
_EVENTS = {
    "mouse": ("mousePressed", "mouseMoved", "mouseReleased"),
    "finger": ("touchStart", "touchMove", "touchEnd"),
}

_Point = tuple[float, float]
_Times = dict[int, float]  # Milliseconds, by turn.


class _Pointer:
    def __init__(self, tools: CDPSession, kind: str) -> None:
        self._tools, self._kind = tools, kind
        self._down, self._move, self._up = _EVENTS[kind]
        self._at: _Point = (0, 0)

    def press(self, point: _Point) -> None:
        self._send(self._down, point)

    def slide(self, end: _Point) -> None:
        (x, y), (end_x, end_y) = self._at, end
        for step in range(1, _DRAG_STEPS + 1):
            share = step / _DRAG_STEPS
            self._send(self._move, (x + (end_x - x) * share, y + (end_y - y) * share))

    def release(self) -> None:
        self._send(self._up, self._at)

    def _send(self, event: str, point: _Point) -> None:
        self._at, place = point, {"x": point[0], "y": point[1]}
        if self._kind == "mouse":
            button = {"button": "left", "clickCount": 1}
            self._tools.send("Input.dispatchMouseEvent", {"type": event, **place, **button})
        else:
            points = [] if event == self._up else [place]
            self._tools.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": points})


class _Player:
    """Makes moves, and keeps what each one measured."""

    def __init__(self, page: Page, pointer: _Pointer) -> None:
        self._page, self._pointer = page, pointer
        self._turn = 0
        self._taps: _Times = {}
        self._held: _Times = {}
        self._dropped: _Times = {}

    def make(self, number: int, move: Move, *, tapping: bool) -> None:
        page, pointer = self._page, self._pointer
        self._turn += 1
        start = f"[data-card='{move.card}']" if move.card else "[data-slot=stock]"
        ends = [page.evaluate(_TOP_OF, each) for each in (start, f"[data-slot='{move.pile}']")]
        _longest_task(page)
        pointer.press(ends[0])
        if tapping:
            pointer.release()
            page.wait_for_timeout(_BETWEEN_MOVES_MS)
            self._taps[self._turn] = page.evaluate("tapDelays.at(-1)")
        else:
            pointer.slide(ends[1])
            self._held[self._turn] = _longest_task(page)
            pointer.release()
            page.wait_for_timeout(_BETWEEN_MOVES_MS)
            self._dropped[self._turn] = _longest_task(page)
        if page.evaluate("document.querySelector('[data-field=moves]').textContent") != str(number):
            raise RuntimeError(f"the page did not make move {number}, {move}")

    def figures(self) -> Iterator[str]:
        delays = self._taps.values()
        yield f"  From a tap to its frame: median {median(delays):.0f} ms, worst {max(delays):.0f}"
        yield _misses("  A tap", self._taps, _TAP_GOAL_MS)
        yield _misses("  While a card is held, a task", self._held, _TASK_GOAL_MS)
        yield _misses("  On dropping it, a task", self._dropped, _TASK_GOAL_MS)


def slowed_down(page: Page, *, calibrated: bool) -> Iterator[str]:
    """If `calibrated`, to a quarter of the reference machine's speed and not of this one's."""
    scale = slowness()
    rate = max(_SLOWDOWN / scale, 1) if calibrated else _SLOWDOWN
    yield f"The CPU is slowed {rate:.1f} times: {rate * scale:.1f} times against the reference"
    page.evaluate(_WATCH)
    stolen = StolenTime()
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    for kind, draw in (("finger", 3), ("mouse", 1)):
        yield f"By {kind}, in Draw {draw}:"
        yield from _play(page, _Pointer(tools, kind), f"#draw={draw}&deal=5")
    yield from _move_longest_run(page, _Pointer(tools, "finger"), "#draw=3&deal=5")
    longest = []
    for case in [c for c in labelled("deals-draw3.tsv") if float(c.row["lonelybot_ms"]) > 300][:5]:
        open_link(page, f"#draw=3&deck={case.row['deck'].replace(' ', '')}")
        _longest_task(page)
        time_key(page, "h", HINT_ANSWER)
        longest.append(_longest_task(page))
    yield _misses("In a hard search, a task", dict(enumerate(longest, 1)), _TASK_GOAL_MS)
    yield f"The host took {stolen} of this machine's CPU time meanwhile"


def _play(page: Page, pointer: _Pointer, link: str) -> Iterator[str]:
    """Half of the cards that go home are tapped, and the rest are dragged."""
    open_link(page, link)
    player = _Player(page, pointer)
    for number, move in enumerate(solve(read_link(link).position).moves[:_MOVES], 1):
        player.make(number, move, tapping=not move.card or (move.to == HOME and number % 2 == 1))
    return player.figures()


def _move_longest_run(page: Page, pointer: _Pointer, link: str) -> Iterator[str]:
    """The move of a winning line that takes the most cards, tapped and dragged by turns."""
    start = read_link(link).position
    line = solve(start).moves
    cards, made = max(
        (len(start.after(line[:index]).lift(move.card)[1]), index)
        for index, move in enumerate(line)
        if move.card
    )
    yield f"By finger, a run of {cards} cards:"
    open_link(page, f"{link}&moves={','.join(map(str, line[:made]))}")
    player = _Player(page, pointer)
    for turn in range(_LONG_RUN_MOVES):
        page.wait_for_selector(_AT_REST)
        player.make(made + 1, line[made], tapping=turn % 2 == 0)
        page.wait_for_selector(_AT_REST)
        page.keyboard.press("Control+z")
    yield from player.figures()


def _misses(title: str, times: _Times, goal_ms: int) -> str:
    """Each is named, since a move that is too dear misses at the same turn in every run."""
    missed = [f"turn {turn} took {ms:.0f}" for turn, ms in times.items() if ms > goal_ms]
    return "; ".join([f"{title} over {goal_ms} ms: {len(missed)} of {len(times)}", *missed])


def _longest_task(page: Page) -> float:
    """Since the last call, or 0 if none took over 50 ms."""
    page.wait_for_timeout(50)
    return float(max(page.evaluate("longTasks.splice(0)"), default=0))
