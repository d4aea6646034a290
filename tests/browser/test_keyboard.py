from playwright.sync_api import expect

from tests.tables import CHOICE_DECK, link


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
