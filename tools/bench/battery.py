"""The CPU time of the page and its worker, over a game and the rest after it."""

import time
from collections.abc import Iterator

from tools.bench.in_play import open_game, open_link, play_by_key
from tools.bench.lessons import careful_game
from tools.chromium import browser_and_site

_GAME_SECONDS, _IDLE_MINUTES = 600, 5
_MOVES_A_HINT = 10
_DRAW, _DEAL = 3, 5


def cpu_time() -> Iterator[str]:
    """A careful player asks for some hints, and then deals again. So the game is judged."""
    deal, line = careful_game(_DRAW, _DEAL)
    moves = [move for made, move in enumerate(line, 1) if deal.after(line[:made]).face_down]
    with browser_and_site() as (browser, address):
        page, tools = open_game(browser, address), browser.new_browser_cdp_session()

        def seconds() -> tuple[float, float]:
            """The worker is a thread of the renderer."""
            every = tools.send("SystemInfo.getProcessInfo")["processInfo"]
            renderers = (each["cpuTime"] for each in every if each["type"] == "renderer")
            return sum(renderers), sum(each["cpuTime"] for each in every)

        def since(start: tuple[float, float], title: str) -> str:
            page_and_worker, all_of_it = (
                now - then for then, now in zip(start, seconds(), strict=True)
            )
            return f"{title}: {page_and_worker:.2f} s, or {all_of_it:.2f} with all of the browser"

        open_link(page, f"#draw={_DRAW}&deal={_DEAL}")
        start, began = seconds(), time.monotonic()
        for made, move in enumerate(moves, 1):
            if made % _MOVES_A_HINT == 0:
                page.keyboard.press("h")
            time.sleep(max(began + _GAME_SECONDS * made / len(moves) - time.monotonic(), 0))
            play_by_key(page, move)
        yield since(start, f"A game of {len(moves)} moves in {_GAME_SECONDS} s")
        page.dispatch_event(".toolbar [data-do=new]", "click")
        for minute in range(1, _IDLE_MINUTES + 1):
            start = seconds()
            time.sleep(60)
            yield since(start, f"Idle minute {minute}")
