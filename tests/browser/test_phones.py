"""What phones and their browsers do differently."""

import json
import time

import pytest
from playwright.sync_api import expect

from engine.moves import Move
from klondike.site.builder import current_site
from tests.browser.table import PHONE
from tests.tables import CHOICE_DECK, SLIPPED, link

_RECORD_WAKE_LOCKS = """() => {
  window.locks = 0;
  window.refusals = 0;
  navigator.wakeLock.request = async () => {
    if (!refusals++) throw new DOMException("", "NotAllowedError"); // As WebKit with no recent tap.
    return locks++, { release: () => locks-- };
  };
}"""


def activity(table):
    return expect(table.page.locator("html"))


@pytest.mark.parametrize(("right", "down"), [(14, 18), (22, 0), (0, -13)])
def test_a_brief_press_that_only_shakes_is_a_tap(table, right, down):
    table.page.set_viewport_size(PHONE)
    table.open(link(CHOICE_DECK))
    x, y = table.grip("AH")
    table.touch("touchStart", (x, y), at=(now := time.time()))
    table.touch("touchMove", (x + right, y + down), at=now + 0.05)
    table.touch("touchEnd", at=now + 0.1)
    table.expect_in("AH", "H")


def test_a_tap_on_a_button_at_once_after_a_flicked_drag_counts(table):
    table.page.set_viewport_size(PHONE)
    table.open(link(CHOICE_DECK))
    table.by_touch(Move.parse("AH>F"))
    table.button("Undo").tap()
    expect(table.field("moves")).to_have_text("0", timeout=2000)


def test_back_closes_one_layer_at_a_time_and_then_leaves(new_table):
    table = new_table()
    page = table.page
    page.goto(f"{table.address}NOTICES.txt")
    table.visit(SLIPPED).open_dialog("Settings")
    page.keyboard.press("Escape")
    table.open_dialog("Review this game")
    table.button("Try again").click()
    table.button("Learn this").click()
    for name in ("attempt", "review", "game"):
        page.evaluate("history.back()")
        expect(page.locator("dialog[open]")).to_have_count(0)
        activity(table).to_have_attribute("data-activity", name)
    table.open_dialog("Review this game")
    table.button("Try again").click()
    page.evaluate("history.go(-2)")
    activity(table).to_have_attribute("data-activity", "game")
    table.open("#puzzle=5")
    table.button("Done").click()
    page.evaluate("history.back()")
    page.wait_for_url("**/NOTICES.txt")


def test_the_screen_stays_on_only_while_show_me_plays(table):
    table.open(link(CHOICE_DECK, moves=[Move.parse("AH>F")]))
    table.page.evaluate(_RECORD_WAKE_LOCKS)
    table.open_dialog("Show me a win")
    table.until("refusals === 1")
    table.field("coach-words").click()
    table.until("locks === 1")
    table.button("Stop").click()
    table.until("locks === 0")
    table.button("Done").click()


def test_tab_passes_over_the_hidden_buttons_of_a_review(table):
    table.open(SLIPPED)
    table.open_dialog("Review this game")
    table.page.locator(".deal button").focus()
    table.page.keyboard.press("Tab")
    expect(table.page.locator(".deal button")).not_to_be_focused()
    table.button("Done").click()


def test_a_language_tag_that_intl_refuses_does_no_harm(new_table):
    table = new_table()
    tags = "Object.defineProperty(navigator, 'languages', { value: ['en-US@posix'] })"
    table.page.add_init_script(tags)
    table.visit().open_dialog("Calendar")
    expect(table.page.locator("#daily-month")).to_contain_text(" 20")


def test_a_first_visit_is_ready_offline_without_the_other_languages_and_says_so_once(
    new_table, host
):
    host.runtime_file("ru.mo").unlink()
    table = new_table(host.address).visit()
    expect(table.page.get_by_text("Ready offline")).to_be_visible()
    table.page.context.set_offline(True)
    table.reload().open("#puzzle=90")
    expect(table.field("deal-label")).to_have_text("Puzzle 90")
    expect(table.page.get_by_text("Ready offline")).to_be_hidden()
    table.problems = [each for each in table.problems if "404" not in each]


def test_the_installed_app_keeps_its_identity_and_the_page_needs_no_has_selector():
    site = current_site()
    manifest, page = (
        json.loads((site / "manifest.json").read_bytes()),
        (site / "index.html").read_text("utf-8"),
    )
    assert (manifest["start_url"], manifest["scope"], manifest.get("id")) == (
        "index.html",
        "./",
        None,
    )
    assert ":has(" not in page  # Firefox lacks it before 121.
