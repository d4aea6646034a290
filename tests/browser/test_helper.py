import re

from playwright.sync_api import expect

from engine import Position, numbered_deck
from engine.moves import DRAW, Move
from tests.browser.table import PHONE
from tests.tables import with_unknowns

DEAL = Position.deal(numbered_deck(5), 3)


def faces(table):
    return {card["card"] for card in table.cards() if "card" in card}


def test_a_deal_is_copied_by_finger_and_keys_and_coached_across_a_reload(new_table):
    table = new_table(viewport=PHONE).visit("#deal=9")
    page, tops = table.page, [str(up[0]) for _, up in DEAL.columns]
    table.open_dialog("Help with another game")
    expect(page.locator("html")).to_have_attribute("data-activity", "helper")
    page.locator("#setup").get_by_label("Draw 3").check()
    for name in tops:
        page.locator(f'[data-pick="{name}"]').tap()
    table.button("Start").tap()
    expect(table.field("coach-words")).to_have_text(re.compile("to turn a card"))
    table.by_touch(Move.parse("5S>2"))
    expect(table.field("coach-title")).to_have_text("Which card turned up?")
    table.reload()
    expect(page.locator("[data-pick]:enabled")).to_have_count(45)
    assert faces(table) == set(tops)
    page.locator('[data-pick="KS"]').tap()
    table.expect_in("KS", "4")
    table.by_touch(DRAW)
    expect(table.field("coach-title")).to_have_text("Which cards turned up?")
    box = page.locator('[data-pick="AC"]').bounding_box()
    assert min(box["width"], box["height"]) > 36
    page.keyboard.type("ac")
    page.keyboard.press("Backspace")
    page.keyboard.type("".join(map(str, DEAL.stock[:3])).lower().replace("t", "10"))
    table.expect_in(str(DEAL.stock[2]), "waste")
    table.button("Done").tap()
    expect(table.field("deal")).to_have_text("9")


def test_a_board_with_unknown_cards_in_enter_a_deal_opens_it_with_no_verdict(table):
    table.open_dialog("Enter a deal")
    table.page.locator("#enter textarea").fill(with_unknowns(DEAL))
    expect(table.page.locator("#enter-caption")).to_contain_text("it opens in the helper")
    expect(table.field("entered-verdict")).to_be_empty()
    table.button("Play it").click()
    expect(table.page.locator("[data-hint=from]")).to_be_attached()
    table.button("Done").click()
