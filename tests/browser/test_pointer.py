from itertools import pairwise

import pytest
from playwright.sync_api import expect

from engine.moves import DRAW, read_line
from tests.browser.table import PHONE
from tests.tables import CHOICE_DECK, EASY_DECK, EASY_OPENING, deck_with, link


@pytest.fixture(autouse=True)
def _dealt(table):
    table.open(link(CHOICE_DECK))


def test_a_dragged_run_follows_at_its_offset_and_lights_its_piles(table):
    before, (x, y) = table.card("AH").bounding_box(), table.grip("AH")
    to_x, to_y = table.grip("2C")
    table.hold("AH", (to_x, to_y))
    held = table.card("AH").bounding_box()
    assert held["x"] - before["x"] == pytest.approx(to_x - x, abs=1)
    assert held["y"] - before["y"] == pytest.approx(to_y - y, abs=1)
    assert table.marked("data-target") == ["2", "3", "H"]
    assert table.marked("data-target=landing") == ["3"]
    table.page.mouse.up()
    table.expect_in("AH", "3")
    assert table.marked("data-target") == []


def test_any_foundation_counts_as_the_cards_own(table):
    table.hold("AH", table.centre("C"))
    table.page.mouse.up()
    table.expect_in("AH", "H")


def test_a_drop_elsewhere_slides_back(table):
    table.hold("AH", table.centre("6"))
    table.page.mouse.up()
    table.check_screen_equals_model()
    assert table.game().cursor == 0


@pytest.mark.parametrize(("over", "ends_in"), [("H", "H"), ("6", "1")])
def test_a_dropped_card_flies_straight_from_the_hand(table, over, ends_in):
    table.page.emulate_media(reduced_motion="no-preference")
    x, y = table.centre(over)
    table.hold("AH", (x + 9, y))
    table.page.evaluate("""() => addEventListener("pointerup", () =>
      document.getAnimations().forEach((flight) => flight.pause()), { once: true })""")
    held, end = table.card("AH").bounding_box(), table.slot(ends_in).bounding_box()
    table.page.mouse.up()
    assert table.card("AH").bounding_box() == pytest.approx(held, abs=0.1)
    table.card("AH").evaluate("(card) => card.getAnimations().forEach((a) => a.currentTime = 50)")
    now = table.card("AH").bounding_box()
    across, down = ((now[axis] - held[axis]) / (end[axis] - held[axis]) for axis in "xy")
    assert 0.2 < across < 0.8
    assert down == pytest.approx(across, abs=0.02)
    table.page.evaluate("document.getAnimations().forEach((flight) => flight.finish())")
    table.check_screen_equals_model()


def test_a_drag_may_leave_the_table_and_presses_no_button_there(table):
    button = table.button("New game").bounding_box()
    outside = button["x"] + 20, button["y"] + 20
    table.hold("AH", outside)
    table.page.mouse.up()
    table.check_screen_equals_model()
    table.hold("AH", outside)
    table.page.mouse.move(*table.centre("2"))
    table.page.mouse.up()
    table.expect_in("AH", "2")


def test_a_tap_on_the_stock_does_not_focus_the_card_that_it_draws(table):
    table.page.emulate_media(reduced_motion="no-preference")
    table.page.evaluate("document.activeElement.blur()")
    for _ in range(3):
        table.by_touch(DRAW)
    table.check_screen_equals_model()
    assert (table.game().cursor, table.page.locator(".card:focus").count()) == (3, 0)


def test_a_dragged_card_hands_focus_to_the_table(table):
    table.hold("AH", table.grip("2C"))
    expect(table.page.locator("#table")).to_be_focused()
    table.page.mouse.up()
    table.expect_in("AH", "3")


def test_a_shaky_tap_is_a_tap(table):
    x, y = table.grip("AH")
    table.hold("AH", (x + 4, y + 5))
    table.page.mouse.up()
    table.expect_in("AH", "H")


def test_a_double_tap_plays_one_card_but_draws_twice(table):
    table.page.mouse.dblclick(*table.centre("stock"))
    table.page.mouse.dblclick(*table.centre("waste"))
    table.expect_in("AD", "D")
    table.expect_in("AC", "waste")


def test_a_tapped_card_flies_and_a_stuck_one_shakes(table):
    table.page.emulate_media(reduced_motion="no-preference")
    table.page.evaluate("""() => addEventListener("pointerup", () => {
      window.moving = [...document.querySelectorAll("[data-card]")]
        .filter((card) => card.getAnimations().length).map((card) => card.dataset.card);
    })""")
    for card in ("9S", "AH"):
        table.page.mouse.click(*table.grip(card))
        assert table.page.evaluate("moving") == [card]
        table.settle()
    assert table.game().cursor == 1


@pytest.mark.parametrize("hand", ["Right-handed", "Mirrored"])
def test_a_card_in_flight_is_tapped_where_it_will_land(table, hand):
    table.open(link(deck_with([""] * 7, "5C 5D AC"), draw=3))
    if hand == "Mirrored":
        table.choose(hand)
    table.by_mouse(DRAW)
    landing = table.grip("AC")
    table.page.keyboard.press("Control+z")
    table.page.emulate_media(reduced_motion="no-preference")
    table.page.evaluate("""() => addEventListener("keydown", () =>
      document.getAnimations().forEach((flight) => flight.pause()), { once: true })""")
    table.page.keyboard.press("d")
    assert table.grip("AC") != landing
    table.page.mouse.click(*landing)
    table.expect_in("AC", "C")
    table.page.evaluate("document.getAnimations().forEach((flight) => flight.finish())")


def test_a_card_that_turns_face_down_shows_its_face_until_it_has_turned(table):
    table.by_mouse(DRAW)
    table.page.emulate_media(reduced_motion="no-preference")
    table.page.evaluate("""() => addEventListener("transitionrun", ({ target }) => {
      if (target.matches(".face")) window.turningFace = target.className;
    })""")
    table.page.keyboard.press("Control+z")
    assert table.until("window.turningFace") == "face fAC sC"
    table.settle()
    assert table.page.locator(".card .fAC").count() == 0


def test_turning_the_waste_over_moves_few_cards_a_frame_but_tells_scripts_at_once(table):
    table.open(link(EASY_DECK, moves=["D"] * 24))
    table.page.emulate_media(reduced_motion="no-preference")
    table.page.evaluate("""() => addEventListener("pointerup", () => {
      const count = (selector) => document.querySelectorAll(selector).length;
      window.inStock = count("[data-pile=stock]:not([data-card])");
      const gone = [];
      (function watch() {
        gone.push(count("[data-at=stock]"));
        if (gone.at(-1) < 24) requestAnimationFrame(watch);
        else window.gone = gone;
      })();
    })""")
    table.page.touchscreen.tap(*table.centre("stock"))
    gone = table.until("window.gone")
    assert (table.page.evaluate("inStock"), gone[0]) == (24, 1)
    assert max(after - before for before, after in pairwise(gone)) == 2
    table.check_screen_equals_model()
    expect(table.slot("stock")).to_have_attribute("aria-label", "Stock, 24 cards")


def test_a_long_run_can_be_picked_up_again_before_all_of_it_has_slid_back(table):
    opening = "5S>2,D,D,D,D,D,QC>4,D,D,D,4H>2,3S>2,7S>3,9D>5,8H>7,6D>7,6C>6,2D>7,KD>3"
    table.open(f"#draw=3&deal=5&moves={opening}")
    table.page.emulate_media(reduced_motion="no-preference")
    position = table.game().position
    run = max((column.up for column in position.columns), key=len)
    assert len(run) >= 8
    (x, y), before = table.grip(run[0]), table.card(run[-1]).bounding_box()
    table.page.evaluate(
        """([x, y]) => {
          const table = document.getElementById("table");
          const steps = [["down", 0], ["move", 20], ["up", 20], ["down", 0], ["move", 30]];
          for (const [kind, by] of steps) {
            const event = { bubbles: true, isPrimary: true, clientX: x, clientY: y + by };
            table.dispatchEvent(new PointerEvent(`pointer${kind}`, event));
          }
        }""",
        [x, y],
    )
    table.until("!document.querySelector('[data-moving]') && !!document.querySelector('.held')")
    assert table.card(run[-1]).bounding_box()["y"] == pytest.approx(before["y"] + 30, abs=1)


def test_a_card_that_is_still_leaving_cannot_be_played_by_a_screen_reader(table):
    table.by_mouse(DRAW)
    table.page.emulate_media(reduced_motion="no-preference")
    table.page.evaluate("""() => {
      const ace = document.querySelector("[data-card=AC]");
      document.activeElement.blur();
      document.querySelector(".toolbar [data-do=undo]").click();
      ace.click();
    }""")
    table.check_screen_equals_model()
    assert table.game().cursor == 0


def test_a_long_press_selects(table):
    table.touch("touchStart", table.grip("AH"))
    expect(table.card("AH")).to_have_attribute("data-selected", "")
    table.touch("touchEnd")
    table.page.touchscreen.tap(*table.grip("2C"))
    table.expect_in("AH", "3")


def test_select_then_place(table):
    table.choose("Select, then place")
    table.page.touchscreen.tap(*table.grip("AH"))
    assert table.marked("data-target") == ["2", "3", "H"]
    table.page.touchscreen.tap(*table.grip("KS"))
    assert (table.game().cursor, table.marked("data-selected")) == (0, [])
    table.page.touchscreen.tap(*table.grip("AH"))
    table.page.touchscreen.tap(*table.centre("3"))
    table.expect_in("AH", "3")


def test_a_second_finger_is_ignored_and_a_cancelled_drag_slides_back(table):
    table.touch("touchStart", table.grip("AH"))
    table.touch("touchMove", table.centre("2"))
    table.touch("touchStart", table.centre("2"), table.centre("stock"))
    assert table.marked("data-target=landing") == ["2"]
    table.touch("touchCancel")
    table.check_screen_equals_model()
    assert table.game().cursor == 0
    assert table.page.evaluate("[scrollX, scrollY, String(getSelection())]") == [0, 0, ""]


def test_a_key_during_a_drag_leaves_no_card_stuck(table):
    table.hold("AH", table.centre("2"))
    table.page.keyboard.press("d")
    table.page.mouse.up()
    table.check_screen_equals_model()
    table.expect_in("AH", "1")


def test_rotating_keeps_the_drag(table):
    table.page.set_viewport_size({"width": 740, "height": 360})
    table.hold("AH", table.centre("2"))
    table.page.set_viewport_size(PHONE)
    table.page.evaluate("new Promise(requestAnimationFrame)")
    x, y = table.centre("3")
    table.page.mouse.move(x, y)
    assert table.grip("AH") == pytest.approx((x, y), abs=1.5)
    table.page.mouse.up()
    table.expect_in("AH", "3")


def test_a_burst_of_input_drops_nothing_and_strands_nothing(table):
    table.page.emulate_media(reduced_motion="no-preference")
    stock = table.centre("stock")
    for _ in range(30):
        table.page.mouse.click(*stock)
    for key in ["Control+z"] * 12 + ["Control+y"] * 5 + ["Control+Shift+z"] * 2:
        table.page.keyboard.press(key)
    table.check_screen_equals_model()
    assert table.game().cursor == 25


def test_every_input_is_safe_during_the_finish_and_on_empty_piles(table):
    table.page.emulate_media(reduced_motion="no-preference")
    table.open(link(EASY_DECK, moves=EASY_OPENING))
    for pile in ("1", "waste"):
        table.page.mouse.click(*table.centre(pile))
    table.button("Auto-complete").click()
    table.expect_state("finishing")
    assert table.game().won
    table.page.keyboard.press("Control+z")
    table.check_screen_equals_model()
    table.button("Auto-complete").click()
    for key in ("h", "Enter", "1", "d", "Control+y"):
        table.page.keyboard.press(key)
    table.page.mouse.click(*table.centre("stock"))
    table.expect_state("won")
    table.page.set_viewport_size(PHONE)
    table.check_screen_equals_model()
    expect(table.page.get_by_text("A practice game earns no points")).to_be_in_viewport()


def test_the_game_finishes_by_itself_but_not_after_an_undo(table):
    table.page.emulate_media(reduced_motion="no-preference")
    table.open(link(EASY_DECK, moves=EASY_OPENING + read_line("D " * 23)))
    table.by_mouse(DRAW)
    table.expect_state("won")
    table.button("Undo").click()
    expect(table.button("Auto-complete")).to_be_visible()
    table.check_screen_equals_model()
    assert table.playing()
