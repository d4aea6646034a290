"""Plays a game by hints in Firefox and WebKit. See docs/architecture.md for what it needs.

.venv/bin/python -m tests.other_browsers
"""

import shutil
from glob import glob

from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from klondike.server import serving
from klondike.site.builder import current_site
from tests.browser.table import AT_REST


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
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


def play(browser, address):
    def find(selector):
        script = "return document.querySelector(arguments[0])"
        return WebDriverWait(browser, 90, 0.02).until(
            lambda _: browser.execute_script(script, selector)
        )

    def moves():
        return int(find("[data-field=moves]").text)

    browser.get(f"{address}#draw=3&deal=5")
    find("[data-state=playing]")
    while find("html").get_attribute("data-state") == "playing":
        before = moves()
        find("[data-do=hint]").click()
        assert find("[data-hint=from]").tag_name
        assert not find("[data-field=notice]").text
        source = find("[data-hint=from]")
        if source.get_attribute("data-card"):
            drag(browser, source, find("[data-hint=to]"))
        else:
            ActionChains(browser, duration=10).click(source).perform()
        WebDriverWait(browser, 9, 0.02).until(lambda _, before=before: moves() > before)
        if before == 20:
            browser.refresh()
            find("[data-state=playing]")
            assert moves() == 21
    find("[data-state=won]")
    return moves()


if __name__ == "__main__":
    site = current_site()
    with serving(site) as host:
        for start in (webkit, firefox):
            with start() as browser:
                browser.set_window_size(1000, 800)
                for address in (host, (site / "solitaire.html").as_uri()):
                    version, count = browser.capabilities["browserVersion"], play(browser, address)
                    print(
                        f"{start.__name__} {version}, {address[:4]}: won in {count} moves",
                        flush=True,
                    )
