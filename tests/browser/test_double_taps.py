"""The second half of a double tap never lands on what the first has uncovered."""

import pytest
from playwright.sync_api import expect

from tests.tables import CHOICE_DECK, link

# Each press and click that the page did not refuse, by what it was aimed at.
_WATCH = """() => {
  window.reached = [];
  window.watch ??= (event) => event.defaultPrevented || reached.push(event.type);
  for (const type of ["pointerdown", "click"]) addEventListener(type, watch);
}"""


@pytest.fixture(autouse=True)
def _on_an_upright_phone(table):
    table.page.set_viewport_size({"width": 390, "height": 844})
    table.open(link(CHOICE_DECK))
    table.page.keyboard.press("d")


def double_tap_once(table, name):
    """Only the first press and the first click get through."""
    table.button(name).hover()
    table.page.evaluate(_WATCH)
    table.double_tap(table.button(name))
    table.page.touchscreen.tap(5, 5)  # Input comes in order, so the second click is then past.
    table.until("reached.length >= 4")
    assert table.page.evaluate("reached") == ["pointerdown", "click"] * 2


def test_on_reset_it_leaves_the_question_up(table):
    table.open_dialog("Statistics")
    history = table.stored("history")
    double_tap_once(table, "Reset…")
    expect(table.page.get_by_role("alertdialog")).to_be_visible()
    assert table.stored("history") == history


@pytest.mark.parametrize(
    "buttons",
    [
        ["Menu"],
        ["Pause", "Resume"],
        ["Menu", "Settings"],
        ["Menu", "Settings", "Export or import", "Export"],
        ["Menu", "Learn", "Show me a win", "Cancel"],
        ["Menu", "Back to previous game"],
    ],
    ids=lambda buttons: buttons[-1],
)
def test_on_a_button_that_goes_it_is_one_action(table, buttons):
    for name in buttons[:-1]:
        table.button(name).click()
    double_tap_once(table, buttons[-1])


def test_a_slow_one_on_reset_finds_no_button_under_it(table):
    table.open_dialog("Statistics")
    table.settle()
    asking = table.button("Reset…").bounding_box()
    table.button("Reset…").click()
    table.settle()
    confirming = table.button("Reset").bounding_box()
    assert confirming["y"] + confirming["height"] < asking["y"] - 40


def test_on_a_card_it_plays_one_card(table):
    table.page.keyboard.press("d")
    table.double_tap(table.grip("AD"))
    table.expect_in("AD", "D")
    table.expect_in("AC", "waste")


def test_on_the_stock_and_on_undo_it_counts_twice(table):
    table.double_tap(table.centre("stock"))
    expect(table.field("moves")).to_have_text("3")
    table.double_tap(table.button("Undo"))
    expect(table.field("moves")).to_have_text("1")
