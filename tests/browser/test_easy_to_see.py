"""Print sizes, large print's faces, and zooming."""

import pytest
from playwright.sync_api import expect

from engine.moves import DRAW
from tests.browser import scenes
from tests.browser.test_language import CLIPPED
from tests.tables import CHOICE_DECK, link

SIZES = [(320, 568), (390, 844), (844, 390), (1440, 900)]
# The words and figures that are smaller than that. The small pictures of tables are no text.
_SMALLER_THAN = """(least) => {
  const top = [...document.querySelectorAll("main, dialog[open]")].at(-1);
  const shown = [...top.querySelectorAll(":not(.unseen, .miniature *)")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }));
  return shown.flatMap((each) => [null, "::before", "::after"].flatMap((part) => {
    const { content, fontSize } = getComputedStyle(each, part);
    const own = [...each.childNodes].map((node) => node.nodeValue ?? "").join("").trim();
    const text = part ? content.match(/^"(.+?)"/)?.[1] : own;
    return text && parseFloat(fontSize) < least ? [`${text}: ${fontSize}`] : [];
  }));
}"""
_LARGE_PRINT = "(on) => document.documentElement.classList.toggle('large-print', on)"


def faults_on_every_screen(table, scene):
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        for least in (16, 13):
            table.page.evaluate(_LARGE_PRINT, least == 16)
            found = table.page.evaluate(_SMALLER_THAN, least) + table.page.evaluate(CLIPPED)
            yield from [(scene, width, least, found)] if found else []


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_text_is_under_13_px_or_16_in_large_print_and_none_is_cut_off(new_table, language):
    table = new_table(reduced_motion="reduce").visit(f"#lang={language}")
    table.until(f"document.documentElement.lang === '{language}'")
    faults = [*faults_on_every_screen(table, "first visit")]
    for tour in (scenes.games, scenes.dialogs_and_failures):
        for scene in tour(table):
            faults += faults_on_every_screen(table, scene)
    assert not faults, "\n".join(map(str, faults))


def test_a_pinch_zooms_and_moves_no_card(new_table):
    table = new_table(viewport={"width": 390, "height": 844}, is_mobile=True)
    table.visit(link(CHOICE_DECK)).settle()
    (x, y), other = table.grip("AH"), table.centre("5")
    table.touch("touchStart", (x, y))
    table.touch("touchStart", (x, y), other)
    for step in range(1, 12):
        table.touch("touchMove", (x, y), (other[0] + 10 * step, other[1] + 30 * step))
    table.touch("touchEnd")
    table.until("visualViewport.scale > 1.2")
    expect(table.field("moves")).to_have_text("0")
    assert table.marked("data-selected") == table.marked("data-target") == []


def test_restart_stands_clear_of_new_game_and_the_menu_has_eight_entries(table):
    table.open(link(CHOICE_DECK, moves=[DRAW]))
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        restart, new = (table.button(name).bounding_box() for name in ("Restart", "New game"))
        assert new["x"] - restart["x"] - restart["width"] > 150
    table.button("Menu").click()
    entries = table.page.locator("#menu .content button:visible:not([data-do=previous])")
    expect(entries).to_have_count(8)


def test_a_tap_on_the_dimmed_table_closes_a_sheet_but_a_drag_out_of_it_does_not(table):
    table.open(link(CHOICE_DECK))
    table.open_dialog("Share")
    table.page.locator("#share-link").hover()
    table.page.mouse.down()
    table.page.mouse.move(*table.centre("stock"))
    table.page.mouse.up()
    expect(table.page.get_by_role("dialog")).to_be_visible()
    table.page.touchscreen.tap(5, 300)
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    expect(table.field("moves")).to_have_text("0")


def test_the_calendars_arrows_stay_put_from_month_to_month(table):
    table.page.set_viewport_size({"width": 390, "height": 844})
    table.open_dialog("Calendar")
    places = set()
    for _ in range(7):
        table.button("Earlier month").click()
        places.add(table.button("Earlier month").bounding_box()["y"])
    assert len(places) == 1
