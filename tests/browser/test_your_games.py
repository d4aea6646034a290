import pytest
from playwright.sync_api import expect

from engine.moves import DRAW
from tests.browser.table import PHONE
from tools.long_history import long_history, stored

LOG = long_history(600)
NEWEST = list(LOG.newest_first())


@pytest.fixture
def table(new_table):
    return new_table(viewport=PHONE, is_mobile=True).with_storage(stored(LOG)).visit()


def press(row, name):
    more = row.get_by_role("button", name="More", exact=True)
    if name != "Continue" and more.get_attribute("aria-expanded") == "false":
        more.click()
    row.get_by_role("button", name=name, exact=True).click()


def test_a_game_in_the_list_can_be_reviewed_continued_starred_deleted_and_had_back(table):
    rows = table.page.locator("[data-game]")
    table.by_touch(DRAW)
    own = table.game()
    table.open_dialog("Your games")
    expect(rows.first).to_have_attribute("data-game", own.deal.name)
    expect(rows.first).to_contain_text("On the table")

    press(rows.nth(5), "Review")
    expect(table.field("deal")).to_have_text(NEWEST[4].name)
    table.button("Done").click()
    expect(rows.nth(5)).to_be_in_viewport()
    expect(rows.nth(5).get_by_role("button", name="Review")).to_be_focused()
    assert table.game().entries == own.entries

    press(rows.nth(2), "Star")
    table.page.get_by_label("Starred").check()
    expect(rows).to_have_count(1)
    table.button("More").click()
    table.double_tap(table.button("Delete"))
    expect(rows).to_have_count(0)
    expect(table.button("Undo delete")).to_be_focused()
    table.page.keyboard.press("Enter")
    expect(rows).to_have_attribute("data-game", NEWEST[1].name)

    table.page.get_by_label("Unfinished", exact=True).check()
    press(rows.nth(2), "Continue")
    table.check_screen_equals_model()
    assert table.game().entries == [row for row in NEWEST if not row.won][1].game().entries
    table.open_dialog("Back to previous game")
    expect(table.field("deal")).to_have_text(own.deal.name)


def test_a_long_history_is_charted_and_listed_and_any_of_its_games_can_be_opened(table):
    draw3 = [row for row in NEWEST if row.rules.draw == 3]
    table.open_dialog("Statistics")
    expect(table.page.locator("[data-figure=played-3]")).to_have_text(str(len(draw3)))
    expect(table.page.locator("#trends-3")).to_contain_text("Win rate over 10 games")
    table.page.locator("#recent-3 button").last.click()
    expect(table.field("deal")).to_have_text(draw3[0].name)
    table.button("Done").click()
    expect(table.page.get_by_role("heading", name="Statistics")).to_be_visible()
    table.button("Close").click()

    rows = table.page.locator("[data-game]")
    table.open_dialog("Your games")
    rows.last.scroll_into_view_if_needed()
    press(rows.nth(14), "Share")
    table.page.get_by_label("This deal").check()
    link = table.page.get_by_role("textbox", name="Link").input_value()
    assert link.endswith(f"#draw={NEWEST[14].rules.draw}&deal={NEWEST[14].name}")
    table.page.keyboard.press("Escape")
    press(rows.nth(14), "Replay")
    expect(table.field("deal")).to_have_text(NEWEST[14].name)
    expect(table.field("moves")).to_have_text("0")
