"""How the page responds during a game."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from engine import Move
from engine.formats.links import read_link
from engine.moves import DRAW, write_line
from engine.position import DRAW_MODES
from solver import solve
from tools.bench.lessons import careful_game

# Milliseconds from a key to the frame after the page has answered it.
_TIME_KEY = """async ([init, answer]) => {
  const start = performance.now();
  document.dispatchEvent(new KeyboardEvent("keydown", init));
  while (!document.querySelector(answer)) await new Promise((done) => setTimeout(done));
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""
_TIME_REVIEW = """async () => {
  const start = performance.now();
  document.querySelector("#menu [data-do=review]").click();
  while (document.querySelector("#coach[data-sign=working]"))
    await new Promise((done) => setTimeout(done, 20));
  return performance.now() - start;
}"""
_FIRST_LOST = 60_001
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
    """Of lost games that nothing was tuned on, asked for as soon as they are on the table."""
    for draw in DRAW_MODES:
        times, played = [], ((n, *careful_game(draw, n)) for n in count(_FIRST_LOST))
        lost = ((number, moves) for number, start, moves in played if not start.after(moves).won)
        for number, moves in islice(lost, games):
            open_link(page, f"#draw={draw}&deal={number}&moves={write_line(moves)}", wait_ms=0)
            times.append(page.evaluate(_TIME_REVIEW) / 1000)
            page.keyboard.press("Escape")
        yield (
            f"The first lesson of a lost Draw {draw} game, or its lack, {games} times: median "
            f"{median(times):.1f} s, within 2 s in {sum(each <= 2 for each in times)}, "
            f"worst {max(times):.1f} s"
        )


def _wait_until_idle(page: Page) -> None:
    """Games are judged in the background, which changes the stored history."""
    history = ""
    while history != (history := page.evaluate("localStorage['klondike:history']")):
        page.wait_for_timeout(10_000)


def open_link(page: Page, link: str, wait_ms: int = 1500) -> None:
    page.evaluate("link => { location.hash = link }", link)
    page.wait_for_function("!location.hash")
    page.keyboard.press("Escape")
    page.wait_for_timeout(wait_ms)


def time_key(page: Page, key: str, answer: str) -> float:
    return float(page.evaluate(_TIME_KEY, [{"key": key}, answer]))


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
