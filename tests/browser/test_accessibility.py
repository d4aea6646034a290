import re

import pytest
from playwright.sync_api import expect

from klondike.labelled import labelled
from klondike.workspace import NODE_MODULES
from tests.browser.table import PHONE
from tests.tables import (
    CHOICE_DECK,
    DEAD_END,
    EASY_DECK,
    EASY_OPENING,
    SLIPPED,
    UNKNOWN_LINK,
    link,
    thrown,
)

DIALOGS = [
    "Learn",
    "Your games",
    "Choose a game",
    "Calendar",
    "Share",
    "Enter a deal",
    "Settings",
    "Statistics",
    "Export or import",
    "Continue on another device",
    "How to play",
]
_AXE = """async (felt) => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const inUse = document.querySelector("dialog[open]") ?? document;
  const root = document.documentElement, look = root.className;
  root.className = look.replace("felt-green", felt ?? "felt-green");
  const { violations } = await axe.run(inUse, { runOnly: tags });
  root.className = look;
  return violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.target}`));
}"""
_COLOURS = """() => {
  const probe = document.body.appendChild(document.createElement("i"));
  const colours = ["--felt", "--on-felt-soft", "--bar"].map((name) => {
    probe.style.color = `var(${name})`;
    return getComputedStyle(probe).color.match(/[\\d.]+/g).map(Number);
  });
  probe.remove();
  return colours;
}"""
_OVERFLOWING = """() => [...document.querySelectorAll("dialog[open] .content, .status, .toolbar")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.id || box.className)"""
_CROWDED_BUTTONS = """() => [...document.querySelectorAll(".toolbar button")]
  .filter((button) => button.scrollWidth > button.clientWidth).map((button) => button.innerText)"""


def test_a_game_is_won_with_the_keyboard_and_the_accessibility_tree_alone(table):
    table.page.set_viewport_size(PHONE)  # There is less to paint.
    table.open(link(EASY_DECK))
    table.page.locator("#table").focus()
    tools, keys = table.page.context.new_cdp_session(table.page), table.page.keyboard

    def node(expression):
        handle = tools.send("Runtime.evaluate", {"expression": expression})["result"]
        return {"objectId": handle["objectId"]}

    def names(root, role):
        nodes = tools.send("Accessibility.queryAXTree", {**root, "role": role})["nodes"]
        return [each["name"]["value"] for each in nodes if not each["ignored"]]

    def focused():
        only_it = {**node("document.activeElement"), "fetchRelatives": False}
        return tools.send("Accessibility.getPartialAXTree", only_it)["nodes"][0]["name"]["value"]

    def heard(start):
        return [words for words in names(live_region, "StaticText") if words.startswith(start)]

    page, live_region = node("document.body"), node("document.querySelector('main [aria-live]')")
    assert "Column 7, 6 face down, 1 face up" in names(page, "image")
    keys.press("t")
    assert "Column 2: 1 face down, then ace of diamonds." in heard("Stock, 24 cards. ")[0]
    for _ in range(200):
        table.until("document.documentElement.dataset.state !== 'finishing'")
        if heard("You won! Score"):
            return
        keys.press("h")
        table.until("document.querySelector('[data-hint]') !== null")
        hint = heard("Hint: ")
        if "stock" in hint[0]:
            keys.press("d")
            continue
        card, pile = re.fullmatch(r"Hint: (.+) to (.+)\.", hint[0]).groups()
        (name,) = [name for name in names(page, "button") if name.startswith(f"{card}, ")]
        place = name.split(", ")[1]
        for _ in range(30):
            if (here := focused()) == name:
                break
            in_column = place.startswith("column") and place in here
            keys.press(
                "ArrowUp" if in_column else "ArrowLeft" if place == "waste" else "ArrowRight"
            )
        keys.press(pile[-1] if pile.startswith("column") else "f")
    raise AssertionError("the game was not won")


def test_axe_finds_no_violation_in_light_or_dark(table):
    page = table.page

    def check():
        table.settle()
        assert page.evaluate(_AXE, None) == []
        page.emulate_media(color_scheme="dark")
        assert page.evaluate(_AXE, "felt-wine") == []
        page.emulate_media(color_scheme="light")

    page.set_viewport_size({"width": 1280, "height": 800})  # Covered cards are 24 px apart here.
    page.emulate_media(reduced_motion="reduce")
    page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8"))
    table.open(thrown(labelled("thrown-games.tsv")[0]))
    table.choose("Winnability light")
    expect(table.button("Back to last winnable position")).to_be_visible()
    check()
    table.open_dialog("Review this game")
    check()
    table.open(SLIPPED)
    table.open_dialog("Review this game")
    table.button("Try again").click()
    check()
    table.button("Learn this").click()
    check()
    table.button("To start").click()
    expect(table.field("deal-label")).to_contain_text("Puzzle")
    check()
    table.open(UNKNOWN_LINK)
    table.button("Edit").click()
    table.button("Column 2, card 1, 6 of diamonds").click()
    check()
    table.open(DEAD_END)
    for opener in [*DIALOGS, None]:
        table.open_dialog(opener) if opener else table.button("Menu").click()
        check()
        page.keyboard.press("Escape")
    page.keyboard.press("?")
    check()
    page.keyboard.press("Escape")
    table.open(link(EASY_DECK, moves=EASY_OPENING))
    table.button("Auto-complete").click()
    table.expect_state("won")
    check()
    table.open_dialog("Statistics")
    table.button("Reset…").click()
    check()


@pytest.mark.parametrize("felt", ["Green", "Blue", "Wine", "Slate", "Black"])
def test_text_on_every_felt_has_enough_contrast(table, felt):
    """axe cannot judge text over a gradient, so this takes the felt at its lightest."""
    table.choose(felt)
    felt, text, bar = table.page.evaluate(_COLOURS)
    alpha = bar[3]
    behind = [alpha * over + (1 - alpha) * under for over, under in zip(bar[:3], felt, strict=True)]

    def luminance(colour):
        red, green, blue = (((value / 255 + 0.055) / 1.055) ** 2.4 for value in colour)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    assert (luminance(text) + 0.05) / (luminance(behind) + 0.05) >= 4.5


def test_forced_colours_leave_the_cards_alone_and_outline_the_slots(table):
    table.open(link(CHOICE_DECK))
    read = """() => [["[data-card] .face", "backgroundColor"], ["#slot-C", "borderTopWidth"]].map(
      ([selector, name]) => getComputedStyle(document.querySelector(selector))[name])"""
    paper, edge = table.page.evaluate(read)
    table.page.emulate_media(forced_colors="active")
    forced = table.page.evaluate(read)
    table.page.emulate_media(forced_colors="none")
    assert (edge, forced) == ("0px", [paper, "1px"])


def test_a_dialog_traps_the_focus_and_gives_it_back(table):
    table.open_dialog("Settings")
    for key in ["Tab"] * 25 + ["Shift+Tab"] * 25:
        table.page.keyboard.press(key)
        assert table.page.evaluate("document.activeElement.matches('#settings *')")
    table.page.keyboard.press("Escape")
    expect(table.button("Menu")).to_be_focused()


def test_a_screen_readers_click_plays_a_card(table):
    table.open(link(CHOICE_DECK))
    table.button("ace of hearts, column 1, 1 of 1").evaluate("(card) => card.click()")
    table.expect_in("AH", "H")


def test_nothing_overflows_with_text_at_200_per_cent(table):
    table.open(link(CHOICE_DECK))
    table.page.set_viewport_size({"width": 360, "height": 640})
    table.page.evaluate("document.documentElement.style.fontSize = '200%'")
    try:
        assert table.page.evaluate(_CROWDED_BUTTONS) == []
        for name in DIALOGS:
            table.open_dialog(name)
            assert table.page.evaluate(_OVERFLOWING) == [], name
            table.page.keyboard.press("Escape")
    finally:
        table.page.evaluate("document.documentElement.style.fontSize = ''")
