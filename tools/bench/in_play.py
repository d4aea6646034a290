"""How the page responds during a game."""

from collections.abc import Iterator
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from engine import Move
from engine.formats.links import read_link
from engine.moves import DRAW
from engine.position import DRAW_MODES
from klondike.labelled import labelled
from solver import solve
from tools.bench.lessons import careful_game

# Milliseconds from a key to the frame after the page has answered it.
_TIME_KEY = """async ([init, answer]) => {
  const start = performance.now();
  document.dispatchEvent(new KeyboardEvent("keydown", init));
  while (answer && !document.querySelector(answer)) await new Promise((done) => setTimeout(done));
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""
_TIME_REWIND = """async () => {
  const start = performance.now();
  document.querySelector("#lost [data-do=rewind]").click();
  while (document.querySelector(".notice[hidden]")) await new Promise((done) => setTimeout(done));
  return performance.now() - start;
}"""
_TIME_REVIEW = """async () => {
  const start = performance.now();
  document.querySelector("#menu [data-do=review]").click();
  const shown = "#review :is([data-when=lesson], [data-when=loss]):not([hidden])";
  const summary = document.querySelector("[data-field=review-summary]");
  while (!document.querySelector(shown) && summary.textContent.startsWith("Judging"))
    await new Promise((done) => setTimeout(done, 20));
  return performance.now() - start;
}"""
HINT_ANSWER = "[data-hint=from], .notice:not([hidden]), [data-outcome]"


def open_game(browser: Browser, address: str) -> Page:
    """A phone-sized page whose worker is warm and has nothing left to do."""
    page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True)
    page.goto(address)
    page.wait_for_selector("html[data-state=playing]", timeout=120_000)
    _wait_until_idle(page)
    return page


def hints(page: Page, games: int) -> Iterator[str]:
    random = Random(0)
    first: list[float] = []
    on_line: list[float] = []
    off_line: list[float] = []
    for number in range(1, games + 1):
        link = f"#draw={1 if number % 2 else 3}&deal={number}"
        position = read_link(link).position
        if not (line := solve(position).moves):
            continue
        played = line[: random.randrange(len(line) // 2)]
        position = position.after(played)
        open_link(page, f"{link}&moves={','.join(map(str, played))}")
        first.append(time_key(page, "h", HINT_ANSWER))
        for follows in (True, False, True, False):
            if not page.locator("[data-hint=from]").count():
                break
            hinted = _hinted_move(page)
            others = [move for move in position.legal_moves() if move != hinted]
            move = hinted if follows or not others else random.choice(others)
            play_by_key(page, move)
            position = position.play(move)
            page.wait_for_timeout(400)
            (on_line if move == hinted else off_line).append(time_key(page, "h", HINT_ANSWER))
    for title, times in (
        ("for the first time in mid-game", first),
        ("after a hinted move", on_line),
        ("after another move", off_line),
        ("of any kind", first + on_line + off_line),
    ):
        slow = quantiles(times, n=20, method="inclusive")[-1]
        yield f"Hint {title}, {len(times)} times: median {median(times):.0f} ms, 95% {slow:.0f} ms"


def reviews(page: Page, games: int) -> Iterator[str]:
    for draw in DRAW_MODES:
        times = []
        for number in range(1, games + 1):
            link = f"#draw={draw}&deal={number}"
            _, moves = careful_game(draw, number)
            open_link(page, f"{link}&moves={','.join(map(str, moves))}")
            times.append(page.evaluate(_TIME_REVIEW) / 1000)
            page.keyboard.press("Escape")
        yield (
            f"The first lesson of a careful Draw {draw} game, or its lack, {games} times: "
            f"median {median(times):.1f} s, worst {max(times):.1f} s"
        )


def rewinds(page: Page) -> Iterator[str]:
    times, exact = [], 0
    for case in labelled("thrown-games.tsv"):
        deck, moves = case.row["deck"].replace(" ", ""), case.row["moves"].replace(" ", ",")
        page.click(".toolbar [data-do=new]")  # So that nothing is remembered.
        open_link(page, f"#draw={case.row['draw']}&deck={deck}&moves={moves}")
        time_key(page, "h", "[data-do=rewind]:not([hidden] *, [hidden])")
        times.append(page.evaluate(_TIME_REWIND))
        exact += page.inner_text("[data-field=moves]") == str(
            int(case.row["losing_move_number"]) - 1
        )
    yield (
        f"Back to last winnable position: exact in {exact} of {len(times)} games, "
        f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
    )


def long_game(page: Page) -> Iterator[str]:
    times = {}
    for moves in (10, 2000):
        open_link(page, f"#draw=3&deal=5&moves={'D,' * moves}")
        move = median(time_key(page, "d") for _ in range(9))
        undo = median(time_key(page, "z", ctrlKey=True) for _ in range(9))
        loads = []
        for _ in range(3):
            page.reload()
            page.wait_for_selector("[data-state=playing]")
            loads.append(page.evaluate("performance.getEntriesByName('playable')[0].startTime"))
            _wait_until_idle(page)
        times[moves] = move, undo, median(loads)
    for name, short, long in zip(("move and save", "undo", "load"), *times.values(), strict=True):
        yield f"At 2,000 moves, {name}: {long:.0f} ms, against {short:.0f} ms at 10 moves"


def memory_and_rest(page: Page) -> Iterator[str]:
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")

    def metrics() -> dict[str, float]:
        return {m["name"]: m["value"] for m in tools.send("Performance.getMetrics")["metrics"]}

    for game in range(1, 56):
        page.click(".toolbar [data-do=new]")
        for key in "hdddddddddddddddddddd":
            page.evaluate("key => document.dispatchEvent(new KeyboardEvent('keydown', {key}))", key)
        if game in (5, 55):
            _wait_until_idle(page)
            tools.send("HeapProfiler.collectGarbage")
            now, python = metrics(), page.evaluate("klondike.heapBytes()")
            yield (
                f"After {game} games: Python's heap {python / 10**6:.1f} MB, JavaScript's "
                f"{now['JSHeapUsedSize'] / 10**6:.1f} MB, {now['Nodes']:.0f} nodes"
            )
    for title in ("running", "paused"):
        before = metrics()["TaskDuration"]
        page.wait_for_timeout(10_000)
        busy = (metrics()["TaskDuration"] - before) * 100
        yield f"Idle with the clock {title}: {busy:.1f} ms of work a second"
        page.click("[data-do=pause]" if title == "running" else "[data-do=resume]")
        page.wait_for_timeout(1000)


def _wait_until_idle(page: Page) -> None:
    """Today's grades come late, and then games are judged, which changes the stored history."""
    page.click("[data-open=choose]")
    page.wait_for_selector(
        "[data-field=today-grades]:has-text('Draw 3')", state="attached", timeout=120_000
    )
    page.keyboard.press("Escape")
    history = None
    while history != (history := page.evaluate("localStorage['klondike:history']")):
        page.wait_for_timeout(10_000)


def open_link(page: Page, link: str) -> None:
    page.evaluate("link => { location.hash = link }", link)
    page.wait_for_function("!location.hash")
    page.keyboard.press("Escape")
    page.wait_for_timeout(1500)


def time_key(page: Page, key: str, answer: str = "", **modifiers: bool) -> float:
    return float(page.evaluate(_TIME_KEY, [{"key": key, **modifiers}, answer]))


def _hinted_move(page: Page) -> Move:
    if not (card := page.get_attribute("[data-hint=from]", "data-card")):
        return DRAW
    slot = page.get_attribute("[data-hint=to]", "data-slot") or ""
    return Move.parse(f"{card}>{slot if slot.isdigit() else 'F'}")


def play_by_key(page: Page, move: Move) -> None:
    if move.card:
        page.press(f"[data-card='{move.card}']", move.to)
        page.evaluate("document.activeElement.blur()")
    else:
        page.keyboard.press("d")
