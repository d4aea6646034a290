"""Whatever the screen, nothing covers a card, and the controls are in reach."""

import pytest
from playwright.sync_api import expect

from engine.moves import DRAW, read_line
from tests.tables import (
    CHOICE_DECK,
    DEAD_END,
    EASY_DECK,
    EASY_OPENING,
    LONG_COLUMN_DECK,
    LONG_COLUMN_MOVES,
    link,
)

SIZES = [(320, 520), (390, 844), (640, 360), (844, 390), (820, 1180), (1440, 900)]
UPRIGHT = {"width": 390, "height": 844}
_ONE_HANDED = """() => ["thumb-stock", "mirrored", "large-print"].forEach(
  (setting) => document.documentElement.classList.toggle(setting))"""

# A card's corner is its strip of rank and suit, or its left edge in the waste's fan.
_HIDDEN = """() => {
  const boxOf = (element) => element.getBoundingClientRect();
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;
  const strip = +getComputedStyle(document.documentElement).getPropertyValue("--strip");
  const cards = [...document.querySelectorAll(".card")].map(
    (card) => ({ card, box: boxOf(card), z: +card.style.zIndex, pile: card.dataset.pile }));
  const panels = [...document.querySelectorAll(
    ".said, .chips > *, #won, .status, .deal, .toolbar, #dock #coach")];
  return cards.flatMap(({ card, box, z, pile }) => {
    const isTop = !cards.some((other) => other.pile === pile && other.z > z);
    const shows = card.dataset.card && (isTop || /\\d/.test(pile) || card.matches(".fanned"));
    const depth = box.width * strip;
    const corner = new DOMRect(box.x, box.y, pile === "waste" ? depth : box.width, depth);
    const above = cards.filter((other) => shows && other.z >= z && other.card !== card);
    const over = [
      ...panels.filter((panel) => meet(boxOf(panel), box)).map((panel) => panel.className),
      ...above.filter((other) => meet(other.box, corner)).map((other) => other.pile),
      ...(box.left < 0 || box.right > innerWidth || box.bottom > innerHeight ? ["the edge"] : []),
    ];
    return over.map((what) => `${card.dataset.card ?? "a back"} in ${pile} by ${what}`);
  });
}"""
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def check_every_size(table):
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        for look in ("usual", "one-handed"):
            table.page.evaluate(_TWO_FRAMES)
            assert table.page.evaluate(_HIDDEN) == [], (width, height, look)
            table.page.evaluate(_ONE_HANDED)


def test_nothing_covers_a_card_and_no_corner_is_hidden(table):
    table.page.emulate_media(reduced_motion="reduce")
    table.page.set_viewport_size(UPRIGHT)
    table.choose("Winnability light")
    table.open(link(LONG_COLUMN_DECK, moves=LONG_COLUMN_MOVES))
    check_every_size(table)
    table.hint()
    check_every_size(table)
    table.open_dialog("Review this game")
    check_every_size(table)
    table.open(DEAD_END)
    expect(table.field("coach-title")).to_contain_text("This game is lost")
    check_every_size(table)
    table.button("Back to last winnable position").click()
    expect(table.field("coach-words")).to_be_visible()
    check_every_size(table)
    table.open(link(EASY_DECK, draw=3, moves=(*EASY_OPENING, DRAW)))
    check_every_size(table)
    table.open(link(EASY_DECK, moves=EASY_OPENING))
    table.button("Auto-complete").click()
    table.expect_state("won")
    check_every_size(table)


def test_a_newcomer_on_a_phone_takes_the_stock_under_the_thumb_and_plays(new_table):
    table = new_table(viewport=UPRIGHT, is_mobile=True).visit()
    expect(table.field("deal-label")).to_have_text("Draw 1 · Easy")
    table.button("Move the stock down").tap()
    expect(table.button("Large print")).to_be_visible()
    for settings, side in (((), 1), (("Left-handed",), -1)):
        table.choose(*settings)
        table.open(link(CHOICE_DECK, draw=3))
        x, y = table.centre("stock")
        assert (y > 0.8 * UPRIGHT["height"], (x - UPRIGHT["width"] / 2) * side > 150) == (
            True,
            True,
        )
        table.by_touch(DRAW)
        table.settle()
        box = table.card("8H").bounding_box()
        table.page.touchscreen.tap(box["x"] + box["width"] * 0.9, box["y"] + 30)
        table.expect_in("8H", "6")
        table.check_screen_equals_model()
    undo, hint, new = (table.button(name).bounding_box() for name in ("Undo", "Hint", "New game"))
    assert min(undo["width"], hint["width"]) > 1.3 * new["width"]
    assert undo["y"] == hint["y"] > new["y"] + 600


@pytest.mark.parametrize(("width", "height"), [(390, 844), (1180, 820), (844, 390)])
def test_nothing_lies_under_the_status_bar_of_an_installed_app(table, width, height):
    tools = table.page.context.new_cdp_session(table.page)
    table.page.set_viewport_size({"width": width, "height": height})
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47}})
    try:
        assert min(table.button(n).bounding_box()["y"] for n in ("Undo", "New game")) >= 47
        table.open_dialog("How to play")
        table.settle()
        assert table.page.get_by_role("dialog").bounding_box()["y"] >= 47
        assert table.button("Close").bounding_box()["y"] >= 47
    finally:
        tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})


def test_the_cost_of_turning_the_waste_shows_before_and_after(table):
    table.open(link(EASY_DECK, moves=(*EASY_OPENING[:12], *read_line("D " * 24))))
    expect(table.slot("stock")).to_have_text("\N{MINUS SIGN}100")
    table.by_mouse(DRAW)
    expect(table.field("cost")).to_be_visible()
    expect(table.field("cost")).to_have_text("\N{MINUS SIGN}100")
