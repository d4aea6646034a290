import pytest
from playwright.sync_api import expect

from tests.tables import CHOICE_DECK, EASY_DECK, EASY_OPENING, link


def test_enter_taps_and_the_focus_stays_with_the_card(table):
    table.open(link(CHOICE_DECK))
    table.tab_to('[data-card="QD"]')
    table.page.keyboard.press("Enter")
    table.expect_in("QD", "4")
    expect(table.card("QD")).to_be_focused()
    ring = table.card("QD").evaluate("(card) => getComputedStyle(card, '::after').content")
    assert ring != "none"
    table.page.keyboard.press("Shift+Tab")
    expect(table.card("KS")).to_be_focused()


def test_tab_reaches_the_destinations_of_a_selected_card(table):
    table.choose("Select, then place")
    table.open(link(CHOICE_DECK))
    table.tab_to('[data-card="AH"]')
    table.page.keyboard.press("Space")
    table.page.keyboard.press("Escape")
    assert table.marked("data-target") == []
    table.page.keyboard.press("Space")
    table.tab_to('[data-slot="3"]')
    table.page.keyboard.press("Enter")
    table.expect_in("AH", "3")
    expect(table.card("AH")).to_be_focused()


def test_the_focus_survives_its_card_going_face_down(table):
    table.open(link(CHOICE_DECK))
    table.page.keyboard.press("d")
    table.tab_to('[data-card="AC"]')
    table.page.keyboard.press("Meta+z")
    expect(table.slot("stock")).to_be_focused()


@pytest.mark.parametrize("key", ["d", "Enter"])
def test_a_held_key_stops_at_the_end_of_the_stock(table, key):
    table.open(link(CHOICE_DECK))
    table.slot("stock").focus()
    for _ in range(30):
        table.page.keyboard.down(key)
    table.page.keyboard.up(key)
    assert table.game().cursor == 24
    table.page.keyboard.press(key)
    assert table.game().cursor == 25


def test_undo_works_on_a_cyrillic_layout(table):
    table.open(link(CHOICE_DECK, moves=["D"]))
    table.page.dispatch_event("body", "keydown", {"key": "я", "code": "KeyZ", "ctrlKey": True})
    assert table.game().cursor == 0


def test_the_focus_is_visible_after_its_button_has_gone(table):
    def press(name):
        table.button(name).focus()
        table.page.keyboard.press("Enter")

    def expect_a_ring():
        expect(table.page.locator(":focus-visible")).to_have_css("outline-style", "solid")
        game = table.game()
        table.page.keyboard.press("Enter")  # One too many.
        assert table.game().entries == game.entries

    table.open(link(CHOICE_DECK, moves=["D"]))
    press("Undo")
    expect_a_ring()
    press("Pause")
    press("Resume")
    expect_a_ring()
    table.open(link(EASY_DECK, moves=EASY_OPENING))
    press("Auto-complete")
    table.page.keyboard.press("Escape")
    table.page.keyboard.press("Shift")  # Any key ends the cascade.
    press("Next deal")
    expect_a_ring()


def test_a_held_enter_does_not_go_on_to_press_what_takes_the_focus(table):
    table.open_dialog("Enter a deal")
    table.page.get_by_role("textbox").fill("7")
    for _ in range(4):
        table.page.keyboard.down("Enter")
    table.page.keyboard.up("Enter")
    expect(table.field("deal")).to_have_text("7")
    expect(table.page.get_by_role("dialog")).to_have_count(0)


def test_a_key_that_a_script_sends_to_the_document_works(table):
    table.open(link(CHOICE_DECK))
    table.page.evaluate("document.dispatchEvent(new KeyboardEvent('keydown', { key: 'd' }))")
    table.expect_in("AC", "waste")
