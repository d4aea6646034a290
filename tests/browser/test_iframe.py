"""The game in another page, by the snippet in docs/hosting.md."""

import json
import re
from copy import copy

import pytest
from playwright.sync_api import expect

from klondike.workspace import ROOT
from tools.chromium import launch

_HOSTING = (ROOT / "docs" / "hosting.md").read_text("utf-8")
SNIPPET = re.search(r"(?s)```html\n(<iframe.*?)```", _HOSTING)[1]
SANDBOX = re.search(r'sandbox="[^"]+"', _HOSTING)[0]
_EMPTY = '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">'
# Chromium on Linux has no share sheet. A dialog focuses its `autofocus` button all the same.
_HARMLESS = ("Unrecognized feature: 'web-share'", "Blocked autofocusing")


@pytest.fixture(scope="module")
def browser(playwright):
    """Playwright turns off the partitioning of storage, which leaves a cross-site frame none."""
    with launch(playwright, "--no-proxy-server", "--disable-features=") as browser:
        yield browser


def framed(outer):
    """The table in the page's frame."""
    table = copy(outer)
    table.page = outer.page.wait_for_selector("iframe").content_frame()
    table.page.wait_for_selector("#table")
    return table.ready()


@pytest.mark.parametrize(
    ("outer_host", "sandbox"),
    [("127.0.0.1", ""), ("localhost", SANDBOX)],
    ids=["same origin", "another site, with a sandbox"],
)
def test_the_game_works_in_a_frame(new_table, host, outer_host, sandbox):
    snippet = SNIPPET.replace("https://example.com/solitaire/", host.address)
    snippet = snippet.replace("<iframe", f"<iframe {sandbox}")
    host.publish({"empty.html": _EMPTY.encode(), "outer.html": (_EMPTY + snippet).encode()})
    address = f"{host.address.replace('127.0.0.1', outer_host)}outer.html"
    outer = new_table(host.address, reduced_motion="reduce")
    page = outer.page
    page.goto(address)

    table = framed(outer)
    page.locator("iframe").evaluate("(frame) => { frame.src += '#deal=5' }")
    expect(table.field("deal")).to_have_text("5")
    page.mouse.click(*table.centre("stock"))
    expect(table.field("moves")).to_have_text("1")
    page.keyboard.press("d")
    expect(table.field("moves")).to_have_text("2")

    page.reload()
    table = framed(outer)
    expect(table.field("moves")).to_have_text("2")

    table.open_dialog("Share")
    expect(table.page.get_by_role("textbox")).to_have_value(f"{host.address}#draw=1&deal=5")
    table.button("Copy").click()
    expect(table.page.locator("#share-status")).to_have_text("Copied.")
    page.evaluate("history.back()")
    expect(table.page.locator("dialog[open]")).to_have_count(0)
    assert page.url == address

    table.open_dialog("Export or import")
    with page.expect_download() as download:
        table.button("Export").click()
    assert len(json.loads(download.value.path().read_text("utf-8"))["history"]["games"]) == 1

    for feature in ("clipboard-write", "screen-wake-lock"):
        assert table.page.evaluate("(name) => document.featurePolicy.allowsFeature(name)", feature)
    page.goto(f"{host.address}empty.html")
    assert bool(outer.stored("game")) == (outer_host == "127.0.0.1"), "saves go by the outer site"
    expected = (*_HARMLESS, f"a request left for {address}")
    outer.problems = [problem for problem in outer.problems if not problem.startswith(expected)]


def test_a_frame_leaves_the_focus_and_the_wheel_to_its_page(new_table, host):
    snippet = SNIPPET.replace("https://example.com/solitaire/", f"{host.address}#puzzle=90", 1)
    host.publish({"outer.html": f'{_EMPTY}{snippet}<p style="height: 200vh">'.encode()})
    outer = new_table(host.address, reduced_motion="reduce")
    outer.page.goto(f"{host.address}outer.html")
    expect((table := framed(outer)).field("coach-title")).to_have_text("Turn a card.")
    assert outer.page.evaluate("document.activeElement.tagName") == "BODY"
    outer.page.mouse.move(*table.centre("stock"))
    outer.page.mouse.wheel(0, 200)
    outer.until("scrollY > 0")
    outer.problems = [problem for problem in outer.problems if not problem.startswith(_HARMLESS)]
