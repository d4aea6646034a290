from playwright.sync_api import expect

from engine.moves import read_line
from tests.browser.table import PHONE


def test_a_lesson_is_taken_by_touch_and_the_game_is_as_it_was(table):
    page = table.page
    page.set_viewport_size(PHONE)
    table.open("#deal=9")
    page.keyboard.press("d")
    table.open_dialog("Learn")
    page.get_by_role("button", name="Find the way").tap()
    expect(page.locator("#lesson .picture .face")).to_have_count(3)
    page.get_by_role("button", name="To start").tap()
    expect(page.locator("html")).to_have_attribute("data-activity", "attempt")
    page.locator('#strip [data-with="TC"]').tap()
    for move in read_line("TC>1 9D>1"):
        table.by_touch(move)
    expect(page.locator("[data-outcome=solved]")).to_contain_text("Well found!")
    table.button("Share").tap()  # At once after a flicked drag.
    expect(page.get_by_label("Link", exact=True)).to_have_value(f"{table.address}#puzzle=90")
    page.keyboard.press("Escape")
    table.button("Done").tap()
    expect(page.locator("#exercises li").first).to_contain_text("Solved")
    page.keyboard.press("Escape")
    expect(page.locator("#lessons li").first).to_contain_text("1 of 3")
    page.keyboard.press("Escape")
    table.check_screen_equals_model()
    assert table.game().cursor == 1


def test_a_linked_puzzle_is_missed_and_then_solved_by_keys_and_hints(table):
    page = table.page
    table.open("#puzzle=579")
    table.card("4H").press("f")
    expect(page.locator("[data-outcome=missed]")).to_contain_text("left no place for 3♠")
    expect(table.button("Try again")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("h")
    expect(table.field("coach-why")).to_contain_text("Not home yet")
    for _ in range(2):
        move = table.hint()
        table.card(move.card).press(move.to.lower())
    expect(table.button("Next puzzle")).to_be_focused()
    page.keyboard.press("Enter")
    expect(table.field("deal-label")).not_to_have_text("Puzzle 579")
    table.button("Done").click()


def test_puzzles_that_cannot_be_fetched_are_reported_and_fetched_later(new_table):
    table = new_table(service_workers="block")
    table.page.route("**/*puzzles.txt*", lambda route: route.abort())
    table.visit("#puzzle=5")
    expect(table.field("notice")).to_contain_text("The puzzles could not be downloaded.")
    table.page.unroute_all()
    table.open("#puzzle=5")
    expect(table.field("deal-label")).to_have_text("Puzzle 5")
    table.problems = [each for each in table.problems if "Uncaught" in each]
