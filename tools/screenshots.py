"""Writes the README's screenshots to docs/: `python -m tools.screenshots`."""

from playwright.sync_api import Browser, sync_playwright

from klondike.server import serving
from klondike.site.builder import current_site
from klondike.workspace import ROOT
from tools.chromium import launch

# Name: width, height, pixels to a CSS pixel, draw mode, hinted moves to play.
_SHOTS = {"desktop": (1200, 750, 1, 1, 42), "phone": (375, 750, 2, 3, 36)}
_DEAL = 2026


def take(browser: Browser, address: str, name: str) -> None:
    width, height, scale, draw, moves = _SHOTS[name]
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        reduced_motion="reduce",
    )
    page.goto(f"{address}#draw={draw}&deal={_DEAL}")
    page.wait_for_selector("[data-state=playing]")
    for _ in range(moves):
        page.keyboard.press("h")
        source = page.wait_for_selector("[data-hint=from]")
        assert source
        if source.get_attribute("data-card"):
            to = page.get_attribute("[data-hint=to]", "data-slot") or ""
            source.press(to if to.isdigit() else "f")
        else:
            page.keyboard.press("d")
    page.evaluate("document.activeElement.blur()")
    page.screenshot(path=ROOT / "docs" / f"{name}.jpg", quality=85)
    page.close()


if __name__ == "__main__":
    with sync_playwright() as playwright, serving(current_site()) as site:
        chromium = launch(playwright)
        for shot in _SHOTS:
            take(chromium, site, shot)
