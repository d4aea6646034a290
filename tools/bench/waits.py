"""How long each thing takes that a user can ask for, with a small input and a large one."""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from subprocess import DEVNULL
from time import perf_counter

from playwright.sync_api import Browser, Page

from engine import Deal, Game, Kind, Rules, read
from engine.moves import DRAW
from engine.stock import taps_a_pass
from game.state import Own
from game.storage.forms import encode
from game.storage.parts import GAME
from solver import advise, review, solve
from tools.bench.in_play import HINT_ANSWER, open_game
from tools.bench.lessons import careful_game
from tools.bench.startup import MARKS, SLOWDOWN, wait_for_snapshot
from tools.chromium import browser_and_site
from tools.long_history import fitted, long_history, stored

_FIRST_DEAL = 50_001  # Nothing was tuned on these.
_GAMES, _MOVES, _DEALS = (0, 10_000), (40, 3000), (1, 100)
_ROOM = 4_900_000  # Characters.
_ROUNDS = 3
_MOST_IN_EARNEST = 57  # Moves.
_ANSWERED = "html"
_PUZZLE = "[data-do=skip-puzzle]:not([hidden])"
_JUDGED = "[data-activity=review] #coach:not([data-sign=working])"
# What is asked for, its button, what shows when that is done, and the Escapes that lead back.
_IN_THE_PAGE = (
    ("Undo", "[data-do=undo]", _ANSWERED, 0),
    ("Redo", "[data-do=redo]", _ANSWERED, 0),
    ("Hint", "[data-do=hint]", HINT_ANSWER, 0),
    ("Menu", "[data-open=menu]", _ANSWERED, 1),
    ("Choose a game", "[data-open=choose]", _ANSWERED, 1),
    ("Calendar", "[data-open=daily]", _ANSWERED, 1),
    ("Enter a deal", "[data-open=enter]", _ANSWERED, 1),
    ("Settings", "[data-open=settings]", _ANSWERED, 1),
    ("Statistics", "[data-open=statistics]", _ANSWERED, 1),
    ("Your games", "[data-open=games]", _ANSWERED, 1),
    ("Share", "[data-open=share]", _ANSWERED, 1),
    ("Continue on another device", "[data-open=handover]", _ANSWERED, 1),
    ("Learn", "[data-open=learn]", _ANSWERED, 0),
    ("A puzzle", "#rated-puzzle", _PUZZLE, 0),
    ("The next puzzle", _PUZZLE, _ANSWERED, 2),
    ("Help with another game", "[data-do=helper]", _ANSWERED, 1),
    ("Review, to its first page", "#menu [data-do=review]", _JUDGED, 0),
    ("A step in the review", "[data-do=review-back]", _ANSWERED, 1),
    ("Export", "[data-do=export]", _ANSWERED, 1),
    ("New game", "[data-do=new]", _ANSWERED, 0),
    ("Back to previous game", "[data-do=previous]", _ANSWERED, 0),
)
# Milliseconds to the first frame after `act`, and to the frame in which `done` shows.
_TIME = """async (act, done) => {
  const frame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  const start = performance.now();
  act();
  await frame();
  const first = performance.now() - start;
  while (!document.querySelector(done)) {
    if (performance.now() - start > 60_000) throw new Error(`nothing led to ${done}`);
    await frame();
  }
  return [first, performance.now() - start];
}"""
_CLICK = f"([button, done]) => ({_TIME})(() => document.querySelector(button).click(), done)"
_DRAW = f"""() => ({_TIME})(
  () => document.dispatchEvent(new KeyboardEvent("keydown", {{ key: "d" }})), "html")"""
_PICK = f"""(text) => {{
  const input = document.getElementById("import-file"), picked = new DataTransfer();
  picked.items.add(new File([text], "games.json"));
  input.files = picked.files;
  return ({_TIME})(() => input.dispatchEvent(new Event("change")), "#confirm-import[open]");
}}"""
_STORE = """(stored) => {
  localStorage.clear();
  for (const [key, text] of Object.entries(stored)) localStorage[`klondike:${key}`] = text;
}"""

_Times = tuple[float, ...]


def table() -> Iterator[str]:
    yield from in_the_page()
    yield from elsewhere()


def in_the_page() -> Iterator[str]:
    yield "| In the page | A new player | 10,000 games, and 3,000 moves on the table |"
    with browser_and_site() as (browser, address):
        both = [_rounds(browser, address, *size) for size in zip(_GAMES, _MOVES, strict=True)]
    for title in both[0]:
        yield f"| {title} | {' | '.join(_in_words(each[title]) for each in both)} |"


def elsewhere() -> Iterator[str]:
    yield "| Elsewhere | One deal, or 40 moves | 100 deals, or 3,000 moves |"
    both = [dict(_outside_the_page(*size)) for size in zip(_DEALS, _MOVES, strict=True)]
    for title in both[0]:
        yield f"| {title} | {' | '.join(_in_words([(each[title],)]) for each in both)} |"


def dawdling_game(number: int, moves: int) -> Game:
    """The start of a careful Draw 3 game, after enough idle passes to make it that long."""
    start, line = careful_game(3, number)
    line, idle = line[: min(moves, _MOST_IN_EARNEST)], (DRAW,) * taps_a_pass(start)
    game = Game(Deal.named(str(number), Rules(3), Kind.SHUFFLE)).tick(2000 * moves)
    return game.play(idle * ((moves - len(line)) // len(idle)) + line)


def _rounds(browser: Browser, address: str, games: int, moves: int) -> dict[str, list[_Times]]:
    page, log = open_game(browser, address), stored(fitted(long_history(games), _ROOM))
    wait_for_snapshot(page)
    tools, times = page.context.new_cdp_session(page), defaultdict(list)
    for number in range(_FIRST_DEAL, _FIRST_DEAL + _ROUNDS):
        table = encode(GAME.write(Own(dawdling_game(number, moves))))
        page.goto(f"{address}manifest.json")  # So that the game does not save over it.
        page.evaluate(_STORE, log | {GAME.key: table})
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for title, taken in _one_visit(page, address):
            times[title].append(taken)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    page.close()
    return times


def _one_visit(page: Page, address: str) -> Iterator[tuple[str, _Times]]:
    page.goto(address)
    marks = page.wait_for_function(MARKS, polling=500, timeout=120_000).json_value()
    yield "Start", (marks.get("table-painted", 0), marks["playable"])
    page.wait_for_timeout(4000)
    yield "A move", page.evaluate(_DRAW)
    for title, button, done, escapes in _IN_THE_PAGE:
        page.wait_for_timeout(400)
        if title == "Export":
            with page.expect_download() as download:
                yield title, page.evaluate(_CLICK, [button, done])
            exported = download.value.path().read_text("utf-8")
            yield "Import, to its question", page.evaluate(_PICK, exported)
        else:
            yield title, page.evaluate(_CLICK, [button, done])
        for _ in range(escapes):
            page.keyboard.press("Escape")


def _outside_the_page(deals: int, moves: int) -> Iterator[tuple[str, float]]:
    text = "".join(f"#draw=3&deal={_FIRST_DEAL + number}\n" for number in range(deals))
    game = dawdling_game(_FIRST_DEAL, moves)
    line = tuple(entry.move for entry in game.entries)
    link, positions = f"#draw=3&deal={_FIRST_DEAL}&moves={','.join(map(str, line))}", read(text)
    for command, given in (("solve", text), ("advise", text), ("review", link)):
        words = (sys.executable, "-m", "klondike", command, "-")
        run = partial(subprocess.run, words, input=given, text=True, stdout=DEVNULL, check=True)
        yield f"`klondike {command}`", _ms(run)
    yield "`read`", _ms(lambda: read(text))
    yield "`solve`", _ms(lambda: list(map(solve, positions)))
    yield "`advise`", _ms(lambda: list(map(advise, positions)))
    yield "`review`", _ms(lambda: review(game.deal.start, line))


def _ms(action: Callable[[], object]) -> float:
    started = perf_counter()
    action()
    return 1000 * (perf_counter() - started)


def _in_words(rounds: list[_Times]) -> str:
    """With the time to the first sign of work, where that comes much sooner."""
    first, done = (median(each[place] for each in rounds) for place in (0, -1))
    return f"{done:,.0f} ms" + (f" ({first:,.0f})" if done > 2 * first else "")
