"""How hard the puzzles are, and how quickly Learn answers a player with a long history."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import mean, median

from playwright.sync_api import Page, sync_playwright

from game.learn.puzzles import Puzzle
from klondike.server import serving
from klondike.site.builder import PUZZLES, current_site
from tools.bench.checkpoints import resumable
from tools.bench.history import TIME_CLICK, page_with
from tools.chromium import launch
from tools.long_history import long_history, with_tries
from tools.players import careful, hasty

_TRIES = 4
_BANDS = 5
_LONG = 10_000


def solved_by_everyday_players() -> Iterator[str]:
    """Of those that ask for a card to be turned."""
    lines = PUZZLES.read_text().splitlines()
    results = filter(None, resumable("puzzles-solved", _solved, len(lines)))
    ranked = sorted(results, key=lambda each: each[0])
    for band in range(_BANDS):
        ratings, *rates = zip(
            *ranked[band * len(ranked) // _BANDS : (band + 1) * len(ranked) // _BANDS], strict=True
        )
        yield (
            f"{len(ratings)} puzzles rated {ratings[0]} to {ratings[-1]}: "
            f"hasty {mean(rates[0]):.1%}, careful {mean(rates[1]):.1%}"
        )


def in_the_page() -> Iterator[str]:
    with sync_playwright() as playwright, serving(current_site()) as address:
        browser = launch(playwright)
        logs = [with_tries(long_history(size), size) for size in (0, _LONG)]
        pages = [page_with(browser, address, log) for log in logs]
        times: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
        for _ in range(7):
            for index, page in enumerate(pages):
                for name, ms in _one_visit(page):
                    times[name][index].append(ms)
    for name, (empty, long) in times.items():
        yield (
            f"{name}, with {_LONG:,} games and tries: median {median(long):.0f} ms, worst "
            f"{max(long):.0f}. With none: {median(empty):.0f} ms"
        )


def _solved(index: int) -> tuple[int, float, float] | None:
    rating, _, deal, _, choice = Puzzle.parse(PUZZLES.read_text().splitlines()[index])
    if choice:
        return None
    start = deal.start
    hastily, carefully = (
        mean(bool(start.until_a_turn(player(start, Random(f"{index} {n}")))) for n in range(_TRIES))
        for player in (hasty, careful)
    )
    return rating, hastily, carefully


def _one_visit(page: Page) -> Iterator[tuple[str, float]]:
    page.reload()
    page.wait_for_selector("[data-state=playing]")
    page.wait_for_timeout(3000)
    yield "Opening Learn", page.evaluate(TIME_CLICK, "[data-open=learn]")
    page.wait_for_timeout(500)
    yield "The first puzzle", page.evaluate(TIME_CLICK, "#rated-puzzle")
    for _ in range(3):
        while not page.locator("[data-outcome=solved]").count():
            page.keyboard.press("h")
            if page.locator("[data-hint=from]").count():
                page.locator("[data-hint=from]").evaluate("(card) => card.click()")
        yield "The next puzzle", page.evaluate(TIME_CLICK, "[data-do=next-puzzle]")
