"""Draws assets/icon.svg as the app's PNG icons: `python -m tools.icons`."""

from playwright.sync_api import sync_playwright

from klondike.site.template import asset
from klondike.workspace import ROOT
from tools.chromium import launch

# Name: side in pixels, and the picture's share of a full-bleed square, which the system will crop.
_ICONS = {"192": (192, None), "512": (512, None), "maskable": (512, 0.88), "apple": (180, 1.0)}
_FELT = "#17693f"

if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name, (side, share) in _ICONS.items():
            page = browser.new_page(viewport={"width": side, "height": side})
            style = f"margin:0;background:{_FELT if share else 'none'}"
            page.set_content(
                f'<body style="{style}"><div style="scale:{share or 1};display:grid">'
                + asset("icon.svg")
            )
            page.screenshot(path=ROOT / f"assets/public/icon-{name}.png", omit_background=True)
