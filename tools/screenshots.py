"""Writes the pictures of the README and the guide to docs/.

`python -m tools.screenshots` takes them all. Add names, such as `review`, to take only those.
"""

import json
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from engine import Deal, Game, Help, Kind, Line, Rules
from engine.moves import read_line
from game.deals import daily
from game.history.log import Log
from game.history.rows import Row
from game.state import Own
from game.state.notices import Tip
from game.state.settings import Settings
from game.storage.forms import encode
from game.storage.parts import GAME, SETTINGS, TIPS
from klondike.server import serving
from klondike.site.builder import current_site
from klondike.workspace import ROOT
from solver import advise, solve
from tools.chromium import launch
from tools.long_history import stored


class Screen(NamedTuple):
    width: int
    height: int
    scale: float  # Pixels to a CSS pixel.


_PHONE, _DESKTOP = Screen(376, 720, 1.5), Screen(1100, 720, 1)
_QUALITY = 70
_HOST = "solitaire.example"  # It leads to this machine. The game gives no QR code on 127.0.0.1.
_NOW = datetime(2026, 5, 21, 12, tzinfo=UTC)
_MS_A_MOVE = 3100
# The last of these moves is a mistake that loses deal 9.
_SLIP = """AD>F QD>2 D 9C>4 D QS>3 D 6C>6 5D>6 D D D D D D D D 6H>5 5C>5 KC>1 D D 8D>4 4D>5
7S>4 3S>4 KD>2 D 4C>6 D JS>1 TH>1 AS>F D D 6D>7 JD>2 D TC>2 2H>4 D D D 9D>2 D D D KS>3 D D D
2S>F D 8S>2 7D>2"""


def _played(deal: Deal, moves: Line, begun: datetime = _NOW - timedelta(minutes=10)) -> Game:
    game = Game(deal)
    for move in moves:
        game = game.play([move]).tick(_MS_A_MOVE)
    return replace(game, id=int(begun.timestamp()) * 1000)


def _well_begun(number: int, draw: int, plans: int) -> Game:
    deal, moves = Deal.named(str(number), Rules(draw), Kind.SHARED), read_line("")
    for _ in range(plans):
        moves += advise(deal.start.after(moves)).moves
    return _played(deal, moves)


def _daily_wins() -> Log:
    """Most of the month so far, some with help and some with the challenge as well."""
    rows = []
    for day in (_NOW.replace(day=n) for n in range(1, _NOW.day) if n not in (4, 8)):
        for hour, tier in enumerate([*daily.Tier][: 1 if day.day % 3 else 2]):
            deal = daily.deal_of(day.date(), 1, tier)
            row = Row.of(_played(deal, solve(deal.start, 60).moves, day + timedelta(hours=hour)))
            rows.append(row._replace(help=frozenset([Help.HINT] if day.day % 4 else [])))
    return Log().with_rows(new=rows)


@dataclass
class Studio:
    browser: Browser
    log: Log = field(default_factory=_daily_wins)

    def page(self, game: Game, settings: Settings, screen: Screen = _PHONE) -> Page:
        """The page of a regular player who comes back to this game."""
        saves = stored(self.log) | {
            SETTINGS.key: encode(SETTINGS.write(settings.with_rules(game.deal.rules))),
            GAME.key: encode(GAME.write(Own(game))),
            TIPS.key: encode(TIPS.write(frozenset(Tip))),
        }
        page = self.browser.new_page(
            viewport={"width": screen.width, "height": screen.height},
            device_scale_factor=screen.scale,
            has_touch=screen == _PHONE,
            reduced_motion="reduce",
            locale="en-GB",
            timezone_id="UTC",
        )
        page.set_default_timeout(60_000)
        page.clock.set_system_time(_NOW)
        page.add_init_script(f"""for (const [key, value] of Object.entries({json.dumps(saves)}))
          localStorage[`klondike:${{key}}`] = value""")
        page.goto(f"http://{_HOST}/")
        page.wait_for_selector("html[data-state=playing]")
        page.locator(".deal").get_by_text(re.compile("Easy|Medium|Hard|Expert")).wait_for()
        return page


def _press(page: Page, *names: str) -> Page:
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.click()
    return page


def _hinted(page: Page) -> Page:
    _press(page, "Hint").wait_for_selector("[data-hint=from]")
    return page


def _phone(studio: Studio) -> Page:
    return _hinted(studio.page(_well_begun(5, 3, 11), Settings(thumb_stock=True)))


def _desktop(studio: Studio) -> Page:
    return _hinted(studio.page(_well_begun(1, 1, 13), Settings(), _DESKTOP))


def _large_print(studio: Studio) -> Page:
    settings = Settings(large_print=True, four_colours=True, felt="black", back="blue")
    return studio.page(_well_begun(1, 1, 12), settings)


def _review(studio: Studio) -> Page:
    game = _played(Deal.named("9", Rules(1), Kind.SHARED), read_line(_SLIP))
    page = _press(studio.page(game, Settings()), "Menu", "Review this game")
    page.get_by_role("button", name="Why?").wait_for()
    page.wait_for_selector("#arrows .better")
    page.wait_for_selector("#chance-line[d*='M0.0 ']", state="attached")  # It fills from the end.
    return page


def _puzzle(studio: Studio) -> Page:
    page = studio.page(_well_begun(1, 1, 1), Settings(felt="blue"))
    page.evaluate("location.hash = '#puzzle=440'")
    page.get_by_text("Puzzle 440").wait_for()
    return page


def _calendar(studio: Studio) -> Page:
    page = studio.page(_well_begun(1, 1, 1), Settings())
    return _press(page, "Menu", "Choose a game", "Calendar")


def _rules(studio: Studio) -> Page:
    return _press(studio.page(_well_begun(1, 1, 1), Settings()), "Menu", "Choose a game")


def _handover(studio: Studio) -> Page:
    page = studio.page(_well_begun(1, 1, 5), Settings())
    _press(page, "Menu", "Share", "Continue on another device")
    page.wait_for_function("document.getElementById('handover-code').width > 1")
    return page


SCENES: dict[str, Callable[[Studio], Page]] = {
    "phone": _phone,
    "desktop": _desktop,
    "large-print": _large_print,
    "review": _review,
    "puzzle": _puzzle,
    "calendar": _calendar,
    "rules": _rules,
    "handover": _handover,
}


@contextmanager
def _studio() -> Iterator[Studio]:
    with sync_playwright() as playwright, serving(current_site()) as address:
        rule = f"--host-resolver-rules=MAP {_HOST} {urlsplit(address).netloc}"
        yield Studio(launch(playwright, rule, "--no-proxy-server"))


def main(names: Sequence[str]) -> None:
    if unknown := [name for name in names if name not in SCENES]:
        sys.exit(f"There is no picture {unknown[0]!r}. Choose from {', '.join(SCENES)}.")
    with _studio() as studio:
        for name in names or SCENES:
            page = SCENES[name](studio)
            page.evaluate("document.activeElement.blur()")
            page.mouse.move(0, 0)
            page.screenshot(path=ROOT / "docs" / f"{name}.jpg", quality=_QUALITY)
            page.close()


if __name__ == "__main__":
    main(sys.argv[1:])
