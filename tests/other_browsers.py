"""Plays a game, a review, a puzzle, the helper and a house rule in Firefox and WebKit.

See docs/architecture.md for what it needs.

.venv/bin/python -m tests.other_browsers
"""

import os
import shutil
import time
from collections import Counter
from glob import glob
from itertools import product

from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from engine import Position, numbered_deck
from klondike.server import serving
from klondike.site.builder import current_site
from tests.browser.table import AT_REST
from tests.tables import SLIPPED

_BETWEEN_CLICKS = 0.35  # Or a click where the last one was would be taken for a slip.
_SHOWN = """return [...document.querySelectorAll(arguments[0])]
  .find((each) => each.getClientRects().length)"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    # With no GPU, Skia paints through Mesa's software driver, which can crash the page.
    os.environ["WEBKIT_SKIA_ENABLE_CPU_RENDERING"] = "1"
    options = webdriver.WebKitGTKOptions()
    options.binary_location = glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0]  # noqa: PTH207
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


def drag(browser, card, slot):
    wait, hand = WebDriverWait(browser, 9, 0.02), ActionChains(browser, duration=10)
    wait.until(lambda _: browser.execute_script(f"return ({AT_REST})()"))
    hand.move_to_element_with_offset(card, 0, -card.size["height"] * 0.4)
    hand.click_and_hold().move_to_element(slot).perform()
    wait.until(lambda _: abs(card.rect["x"] - slot.rect["x"]) < 3)  # It has followed the hand.
    hand.release().perform()


class Player:
    def __init__(self, browser):
        self.browser = browser

    def until(self, holds, seconds=40):
        return WebDriverWait(self.browser, seconds, 0.02).until(lambda _: holds())

    def find(self, selector):
        return self.until(lambda: self.browser.execute_script(_SHOWN, selector))

    def has(self, selector):
        return bool(self.browser.execute_script(_SHOWN, selector))

    def click(self, *selectors):
        for selector in selectors:
            self.until(lambda: self.browser.execute_script(f"return ({AT_REST})()"))
            self.find(f"{selector}:enabled").click()
            time.sleep(_BETWEEN_CLICKS)

    def field(self, name):
        script = "return document.querySelector(arguments[0]).textContent"
        return self.browser.execute_script(script, f"[data-field={name}]")

    def open(self, fragment):
        self.browser.get(self.browser.current_url.partition("#")[0] + fragment)

    def follow_the_hint(self):
        before, source = self.field("moves"), self.find("[data-hint=from]")
        if source.get_attribute("data-card"):
            drag(self.browser, source, self.find("[data-hint=to]"))
        else:
            ActionChains(self.browser, duration=10).click(source).perform()
        self.until(lambda: self.field("moves") != before, 9)

    def house_rule(self):
        return self.game("#draw=1&passes=2&scoring=untimed&open=1", "1")

    def game(self, rules="#draw=3", deal="5"):
        self.open(f"{rules}&deal={deal}")
        self.until(lambda: self.field("deal") == deal)
        while self.has("html[data-state=playing]"):
            self.find("[data-do=hint]").click()
            self.follow_the_hint()
            if self.field("moves") == "21":
                self.browser.refresh()
                self.find("html[data-state=playing]")
                assert self.field("moves") == "21"
        self.find("html[data-state=won]")
        return f"won in {self.field('moves')} moves"

    def review(self):
        self.open(SLIPPED)
        self.click("[data-open=menu]", "#menu [data-do=review]", "#coach [data-do=try-again]")
        self.click("[data-do=attempt-hint]")
        self.follow_the_hint()
        self.find("[data-outcome=solved]")
        words = self.field("coach-words")
        for name in ("review", "game"):
            self.browser.back()
            self.find(f"html[data-activity={name}]")
        return words

    def puzzle(self):
        """The visit begins with it, before any click."""
        self.click("[data-do=attempt-hint]")
        while not self.has("[data-outcome=solved]"):
            self.find("[data-do=attempt-hint]").click()
            self.follow_the_hint()
        words = self.field("coach-words")
        self.click("#coach [data-do=done]", "[data-open=menu]")
        self.browser.back()
        self.find("html[data-activity=game]:not(:has(dialog[open]))")
        return words

    def helper(self):
        deal = Position.deal(numbered_deck(1), 1)
        self.click("[data-open=menu]", "#menu [data-open=learn]", "#learn [data-do=helper]")
        for _, up in deal.columns:
            self.find(f"[data-pick='{up[0]}']:enabled").click()
        self.click("[data-do=start-helper]")
        while not self.has("[data-named=asked]"):
            self.click("[data-do=helper-next]")
        self.click("[data-pick]")
        self.browser.refresh()
        self.find("[data-hint=from]")
        words = self.field("coach-words")
        self.click("#coach [data-do=done]")
        return words


def play_everything(start, address):
    with start() as browser:
        browser.set_window_size(1000, 800)
        browser.get(f"{address}#puzzle=204")
        player = Player(browser)
        player.find("html[data-state=playing]")
        for part in (player.puzzle, player.game, player.review, player.helper, player.house_rule):
            version = browser.capabilities["browserVersion"]
            print(f"{start.__name__} {version}, {address[:4]}: {part()}", flush=True)


def start_once(address):
    with webkit() as browser:
        browser.get(address)
        Player(browser).find("html:not([data-state=loading])")
        return browser.execute_script("return document.documentElement.dataset.state")


if __name__ == "__main__":
    site = current_site()
    with serving(site) as host:
        addresses = host, (site / "solitaire.html").as_uri()
        for start, address in product((webkit, firefox), addresses):
            play_everything(start, address)
        print("Twenty starts of WebKit:", Counter(map(start_once, addresses * 10)))
