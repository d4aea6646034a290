import time

import pytest
from playwright.sync_api import expect

from engine import Card, Move
from engine.moves import DRAW, read_line
from tests.browser.table import PHONE
from tests.tables import (
    CHOICE_DECK,
    EASY_DECK,
    EASY_OPENING,
    LONG_COLUMN_DECK,
    LONG_COLUMN_MOVES,
    deck_with,
    link,
)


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
    table.page.evaluate("document.activeElement.blur()")
    for _ in range(3):
        table.by_touch(DRAW)
    table.check_screen_equals_model()
    assert (table.game().cursor, table.page.locator(".card:focus").count()) == (3, 0)


@pytest.mark.parametrize(
    ("deal", "card", "over", "off"), [(2444712011, "6H", "6H", 4), (1812935770, "4H", "TS", 5)]
)
def test_a_card_dropped_squarely_on_its_own_or_a_wrong_pile_slides_back(
    table, deal, card, over, off
):
    table.page.set_viewport_size(PHONE)
    table.open(f"#deal={deal}")
    (x, y), position = table.grip(over), table.game().position
    column = int(position.source_of(Card.parse(over)))
    side = next(
        s for s in (-1, 1) if position.allows(Move.parse(f"{card}>{(column + s - 1) % 7 + 1}"))
    )
    table.hold(card, (x, y + 90))
    table.page.mouse.move(x + off * side, y)
    assert table.marked("data-target=landing") == []
    table.page.mouse.up()
    table.check_screen_equals_model()
    assert table.game().cursor == 0


def test_a_tap_on_the_hinted_card_goes_where_the_hint_shows(table):
    table.open(
        f"#deal=5&moves=5S>2,{'D,' * 8}AC>F,{'D,' * 9}AD>F,D,D,4D>2,3S>2,7S>3,9D>5,6D>3,8H>7,6C>6,"
        "2D>F,D,TD>1,9C>1,KS>3,7H>7,JH>2,AS>F,8C>5,5D>5,QD>3,TC>2"
    )
    assert str(table.hint()) == "JC>6"  # A column further left would take it too.
    table.page.touchscreen.tap(*table.grip("JC"))
    table.expect_in("JC", "6")


@pytest.mark.parametrize(("to", "moves"), [("4", "0"), ("waste", "1")])
def test_sliding_off_the_stock_draws_only_towards_the_waste(table, to, moves):
    table.page.mouse.move(*table.centre("stock"))
    table.page.mouse.down()
    table.page.mouse.move(*table.centre(to))
    table.page.mouse.up()
    assert table.field("moves").text_content() == moves


def test_cards_keep_up_with_their_slots_when_the_table_changes_size(table):
    table.page.set_viewport_size({"width": 740, "height": 360})
    table.page.keyboard.press("d")
    table.settle()
    before = table.slot("1").bounding_box()
    table.page.evaluate("""async () => {
      document.querySelector("[data-do=review]").click();
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      window.flights = document.getElementById("table").getAnimations({ subtree: true }).length;
    }""")
    assert table.slot("1").bounding_box() != before
    assert table.page.evaluate("flights") == table.page.locator("[style*=wait]").count() == 0


def test_a_shaky_tap_is_a_tap(table):
    x, y = table.grip("AH")
    table.hold("AH", (x + 4, y + 5))
    table.page.mouse.up()
    table.expect_in("AH", "H")


@pytest.mark.parametrize(("drift", "ends_in"), [(12, "H"), (40, "1")])
def test_a_slow_press_that_drifts_a_little_is_a_tap_and_one_that_is_put_back_is_not(
    table, drift, ends_in
):
    (x, y), now = table.grip("AH"), time.time()
    table.touch("touchStart", (x, y), at=now)
    table.touch("touchMove", (x, y + drift), at=now + 0.2)
    table.touch("touchEnd", at=now + 0.4)
    table.check_screen_equals_model()
    table.expect_in("AH", ends_in)


def test_a_double_tap_plays_one_card_but_draws_twice(table):
    table.page.mouse.dblclick(*table.centre("stock"))
    table.page.mouse.dblclick(*table.centre("waste"))
    table.expect_in("AD", "D")
    table.expect_in("AC", "waste")


def test_a_tapped_card_flies_and_a_stuck_one_shakes(table):
    table.page.evaluate("""() => addEventListener("pointerup", () => {
      window.moving = [...document.querySelectorAll("[data-card]")]
        .filter((card) => card.getAnimations().length).map((card) => card.dataset.card);
    })""")
    for card in ("9S", "AH"):
        table.page.mouse.click(*table.grip(card))
        assert table.page.evaluate("moving") == [card]
        table.settle()
    assert table.game().cursor == 1


@pytest.mark.parametrize("hand", ["Right-handed", "Left-handed"])
def test_a_card_in_flight_is_tapped_where_it_will_land(table, hand):
    table.open(link(deck_with([""] * 7, "5C 5D AC"), draw=3))
    if hand == "Left-handed":
        table.choose(hand)
    table.by_mouse(DRAW)
    landing, landed = table.grip("AC"), table.card("AC").bounding_box()
    table.page.keyboard.press("Control+z")
    table.settle()
    table.page.evaluate("""() => addEventListener("keydown", () =>
      document.getAnimations().forEach((flight) => flight.pause()), { once: true })""")
    table.page.keyboard.press("d")
    assert table.card("AC").bounding_box() != landed
    table.page.mouse.click(*landing)
    table.expect_in("AC", "C")
    table.page.evaluate("document.getAnimations().forEach((flight) => flight.finish())")


def test_a_card_that_turns_face_down_keeps_no_trace_of_its_face(table):
    table.by_mouse(DRAW)
    table.page.keyboard.press("Control+z")
    assert table.page.locator(".card .fAC").count() == 0


def test_a_run_travels_as_one_above_the_other_cards(table):
    table.open(link(LONG_COLUMN_DECK, moves=LONG_COLUMN_MOVES[:12]))
    run = [str(card) for card in table.game().position.playable("7")]
    table.hold(run[0], table.centre("3"))
    table.page.evaluate("""() => addEventListener("pointerup", () => {
      for (const flight of document.getAnimations()) { flight.pause(); flight.currentTime = 40 }
    }, { once: true })""")
    held, home = table.card(run[0]).bounding_box()["x"], table.slot("7").bounding_box()["x"]
    table.page.mouse.up()
    on_top = table.cards()[-len(run) :]
    assert [card["card"] for card in on_top] == run
    (x,) = {round(card["box"]["x"]) for card in on_top}
    assert held + 20 < x < home - 20
    table.page.evaluate("document.getAnimations().forEach((flight) => flight.finish())")
    table.check_screen_equals_model()


def test_with_reduced_motion_cards_move_at_once(table):
    table.page.emulate_media(reduced_motion="reduce")
    table.page.evaluate("""() => addEventListener("pointerup", () => {
      window.flights = document.getAnimations().length;
    })""")
    table.page.mouse.click(*table.grip("AH"))
    table.expect_in("AH", "H")
    assert table.page.evaluate("flights") == 0


def test_a_long_run_can_be_picked_up_again_before_all_of_it_has_slid_back(table):
    opening = "5S>2,D,D,D,D,D,QC>4,D,D,D,4H>2,3S>2,7S>3,9D>5,8H>7,6D>7,6C>6,2D>7,KD>3"
    table.open(f"#draw=3&deal=5&moves={opening}")
    position = table.game().position
    run = max((column.up for column in position.columns), key=len)
    assert len(run) >= 8
    (x, y), before = table.grip(run[0]), table.card(run[-1]).bounding_box()
    table.page.evaluate(
        """([x, y]) => {
          const table = document.getElementById("table");
          const steps = [["down", 0], ["move", 200], ["up", 200], ["down", 0], ["move", 30]];
          for (const [kind, by] of steps) {
            const event = { bubbles: true, isPrimary: true, clientX: x, clientY: y + by };
            table.dispatchEvent(new PointerEvent(`pointer${kind}`, event));
          }
        }""",
        [x, y],
    )
    table.settle()
    assert table.card(run[-1]).bounding_box()["y"] == pytest.approx(before["y"] + 30, abs=1)


def test_a_card_that_is_still_leaving_cannot_be_played_by_a_screen_reader(table):
    table.by_mouse(DRAW)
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
    stock = table.centre("stock")
    for _ in range(30):
        table.page.mouse.click(*stock)
    for key in ["Control+z"] * 12 + ["Control+y"] * 5 + ["Control+Shift+z"] * 2:
        table.page.keyboard.press(key)
    table.check_screen_equals_model()
    assert table.game().cursor == 25


def test_every_input_is_safe_during_the_finish_and_on_empty_piles(table):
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
    expect(table.page.get_by_text("A practice game earns no win points")).to_be_in_viewport()


def test_the_game_finishes_by_itself_but_not_after_an_undo(table):
    table.open(link(EASY_DECK, moves=EASY_OPENING + read_line("D " * 23)))
    table.by_mouse(DRAW)
    table.expect_state("won")
    table.button("Undo").click()
    expect(table.button("Auto-complete")).to_be_visible()
    table.check_screen_equals_model()
    assert table.playing()
