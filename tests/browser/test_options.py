from playwright.sync_api import expect

from engine.moves import DRAW, Move
from tests.tables import CHOICE_DECK, EASY_DECK, EASY_OPENING, link

_INK = "(card) => getComputedStyle(card.firstChild, '::before').backgroundImage"


def test_the_mirrored_table_plays_with_its_stock_on_the_left(table):
    table.choose("Left-handed", "Hide score and clock")
    table.open(link(CHOICE_DECK, draw=3))
    assert table.centre("stock")[0] < table.centre("waste")[0] < table.centre("C")[0]
    table.by_mouse(DRAW)
    table.settle()
    expect(table.slot("stock")).to_have_attribute("data-count", "21")
    box = table.card("8H").bounding_box()
    table.page.mouse.click(box["x"] + box["width"] * 0.9, box["y"] + 30)
    table.expect_in("8H", "6")
    expect(table.field("score")).to_be_hidden()
    table.check_screen_equals_model()


def test_large_print_and_four_colours_change_the_faces(table):
    table.open(link(CHOICE_DECK))
    faces = [table.card("QD").evaluate(_INK)]
    for option in ("Four colours", "Large print"):
        table.choose(option)
        faces.append(table.card("QD").evaluate(_INK))
    assert len(set(faces)) == 3


def test_safe_cards_go_home_and_come_back_with_undo(table):
    table.open(link(CHOICE_DECK))
    table.choose("Auto-play safe cards")
    table.expect_in("AH", "H")
    table.open(link(CHOICE_DECK))
    table.by_mouse(DRAW)
    table.expect_in("AC", "C")
    table.button("Undo").click()
    table.expect_in("AH", "1")


def test_single_keys_can_be_switched_off(table):
    table.open(link(CHOICE_DECK, moves=[DRAW]))
    table.open_dialog("Settings")
    table.page.get_by_label("Single-key shortcuts").uncheck()
    table.button("Close").click()
    for key in ("d", "Control+z"):
        table.page.keyboard.press(key)
    expect(table.field("moves")).to_have_text("0")


def test_sound_and_vibration_come_only_when_chosen_and_sound_is_one_tap_away(table):
    table.page.evaluate("""() => {
      window.felt = [];
      navigator.vibrate = () => felt.push("buzz");
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function () {
        felt.push(Math.max(...this.buffer.getChannelData(0)) > 0.03 ? "rustle" : "silence");
        start.call(this);
      };
    }""")
    table.open(link(CHOICE_DECK))
    table.by_mouse(DRAW)
    table.button("Sounds").click()
    expect(table.button("Sounds")).to_have_attribute("aria-pressed", "true")
    table.choose("Vibration")
    table.by_mouse(Move.parse("AH>F"))
    table.button("Sounds").click()
    table.by_mouse(DRAW)
    assert table.page.evaluate("felt") == ["rustle", "rustle", "buzz", "buzz"]


def test_the_cascade_is_skipped_at_a_touch_and_absent_with_reduced_motion(table):
    cascade = table.page.locator("#cascade")
    table.page.emulate_media(reduced_motion="reduce")
    table.open(link(EASY_DECK, moves=EASY_OPENING))
    table.button("Auto-complete").click()
    table.expect_state("won")
    expect(cascade).to_be_hidden()
    table.button("Undo").click()
    table.page.emulate_media(reduced_motion="no-preference")
    table.button("Redo").click()
    table.until("""() => {
      const canvas = document.getElementById("cascade");
      const copy = new OffscreenCanvas(64, 64).getContext("2d");
      if (canvas.width) copy.drawImage(canvas, 0, 0, 64, 64);
      return copy.getImageData(0, 0, 64, 64).data.some(Boolean);
    }""")
    table.page.touchscreen.tap(30, 300)
    expect(cascade).to_be_hidden()
    expect(table.button("Next deal")).to_have_css("pointer-events", "auto")


def test_resetting_the_statistics_asks_first(table):
    table.open(link(CHOICE_DECK))
    table.by_mouse(DRAW)
    played = table.page.locator("[data-figure=played-1]")
    table.open_dialog("Statistics")
    for cancel in (table.button("Cancel").click, lambda: table.page.keyboard.press("Escape")):
        table.button("Reset…").click()
        cancel()
        expect(table.page.get_by_role("alertdialog")).to_have_count(0)
        expect(played).to_be_visible()
        expect(played).not_to_have_text("0")
    table.button("Reset…").click()
    table.button("Reset").click()
    expect(played).to_have_text("0")


def test_a_hidden_score_and_clock_stay_hidden_after_a_win(table):
    table.page.emulate_media(reduced_motion="reduce")
    table.choose("Hide score and clock")
    table.open(link(EASY_DECK, moves=EASY_OPENING))
    table.button("Auto-complete").click()
    expect(table.field("won-moves")).to_be_visible()
    for name in ("won-score", "won-time"):
        expect(table.field(name)).to_be_hidden()


def test_vegas_rules_from_the_settings_to_a_spent_stock_and_the_total(table):
    table.choose_game("Vegas")
    table.button("New game").click()
    expect(table.field("deal-label")).to_have_text("Vegas Draw 1")
    table.open("#draw=1&rules=vegas&deal=9")  # Its ace keeps the game from ending with the stock.
    expect(table.slot("stock")).to_contain_text("↻0")
    for _ in range(26):
        table.page.keyboard.press("d")
    expect(table.field("moves")).to_have_text("24")
    expect(table.slot("stock")).to_have_attribute("data-spent", "passes")
    expect(table.field("total")).to_have_text("-52")
    table.open_dialog("Statistics")
    table.button("Set to 0…").click()
    table.button("Set to 0").click()
    expect(table.field("total")).to_have_text("0")
    table.open("#deal=1")
    expect(table.field("total")).to_be_hidden()
