"""Writes the README's screenshots to docs/: `python -m tools.screenshots`."""

import re

from playwright.sync_api import Browser, Page

from engine import Line
from engine.formats.links import read_link
from engine.moves import read_line
from klondike.workspace import ROOT
from solver import advise
from tools.chromium import browser_and_site

_PHONE, _DESKTOP = (375, 750, 2), (1200, 750, 1)  # With the pixels to a CSS pixel.
# The last of these moves is a mistake that loses deal 9.
_SLIP = """AD>F QD>2 D 9C>4 D QS>3 D 6C>6 5D>6 D D D D D D D D 6H>5 5C>5 KC>1 D D 8D>4 4D>5
7S>4 3S>4 KD>2 D 4C>6 D JS>1 TH>1 AS>F D D 6D>7 JD>2 D TC>2 2H>4 D D D 9D>2 D D D KS>3 D D D
2S>F D 8S>2 7D>2"""


def _opened(browser: Browser, link: str, screen: tuple[int, int, int], moves: Line) -> Page:
    width, height, scale = screen
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        has_touch=screen == _PHONE,
        reduced_motion="reduce",
    )
    page.goto(link)
    page.locator(".deal").get_by_text(re.compile("Easy|Medium|Hard|Expert")).wait_for(
        timeout=90_000
    )
    if screen == _PHONE:
        page.get_by_role("button", name="Move the stock down").click()
    for move in moves:
        source = page.locator(f'[data-card="{move.card}"]' if move.card else "#table")
        source.press(move.to.lower() if move.card else "d", delay=700)
    return page


def _fair_moves(fragment: str, turns: int) -> Line:
    position, moves = read_link(fragment).position, read_line("")
    for _ in range(turns):
        moves += advise(position.after(moves)).moves
    return moves


def _save(page: Page, name: str) -> None:
    page.wait_for_selector("#ready-offline", state="detached")
    page.evaluate("document.activeElement.blur()")
    page.mouse.move(0, 0)
    page.screenshot(path=ROOT / "docs" / f"{name}.jpg", quality=85)
    page.close()


def take_all(browser: Browser, site: str) -> None:
    for name, screen, fragment in (
        ("phone", _PHONE, "#draw=3&deal=5"),
        ("desktop", _DESKTOP, "#draw=1&deal=1"),
    ):
        page = _opened(browser, site + fragment, screen, _fair_moves(fragment, turns=10))
        page.keyboard.press("h")
        page.wait_for_selector("[data-hint=from]")
        _save(page, name)
    page = _opened(browser, f"{site}#deal=9", _PHONE, read_line(_SLIP))
    for name in ("Menu", "Review this game"):
        page.get_by_role("button", name=name).click()
    page.get_by_role("button", name="Why?").wait_for(timeout=90_000)
    page.wait_for_selector("#arrows .better")
    _save(page, "review")
    page = _opened(browser, f"{site}#deal=9", _PHONE, ())
    page.evaluate("location.hash = '#puzzle=440'")
    page.get_by_text("Puzzle 440").wait_for()
    _save(page, "puzzle")


if __name__ == "__main__":
    with browser_and_site() as (browser, address):
        take_all(browser, address)
