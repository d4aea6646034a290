import re
from datetime import date

import pytest
from playwright.sync_api import expect

from engine.moves import DRAW, Move
from game.history.carried import Carried, Totals
from game.history.log import Log
from klondike.labelled import labelled
from tests.engine.formats.test_reading import FORMATS
from tests.tables import (
    CHOICE_DECK,
    DEAD_END,
    EASY_DECK,
    EASY_OPENING,
    LOST_DEAL,
    SLIP,
    SLIP_DEAL,
    SLIPPED,
    link,
    thrown,
)
from tools.long_history import stored

THROWN = thrown(labelled("thrown-games.tsv")[0])
BACK = "Back to last winnable position"


def test_the_light_and_going_back(table):
    light = table.page.locator("[data-verdict]")
    table.open(THROWN)
    expect(light).to_have_count(0)
    table.choose("Winnability light")
    expect(light).to_have_attribute("data-verdict", "unwinnable")
    table.button(BACK).click()
    expect(table.field("moves")).to_have_text("26")
    expect(light).to_have_attribute("data-verdict", "winnable")
    expect(table.page.locator("#arrows *")).to_have_count(0)
    assert table.marked("data-hint=from")
    table.button("Redo").click()
    assert light.get_attribute("data-verdict") == "unwinnable"


def test_a_dead_end_offers_the_ways_out(table):
    table.open(DEAD_END)
    result = table.page.locator("[data-outcome=lost]")
    expect(result).to_contain_text("With one hidden card in another place")
    expect(result.get_by_role("button")).to_have_text([BACK, "Review", "Next deal"])
    table.by_mouse(DRAW)
    expect(result).to_be_visible()
    table.button(BACK).click()
    expect(result).to_have_count(0)


def test_review_after_giving_up(table):
    table.open(",".join(THROWN.split(",")[:30]))  # It is lost, but not yet at a dead end.
    table.by_mouse(DRAW)
    table.button("New game").click()
    table.button("Review it").click()
    expect(table.field("coach-why")).to_contain_text("With the hidden")
    expect(table.page.locator(".card.revealed[data-named]")).to_be_visible()
    table.page.get_by_role("slider").press("ArrowRight")
    table.expect_in("5D", "2")
    expect(table.button("Show me")).to_be_disabled()
    table.button("Previous move").click()
    table.button("Play from here").click()
    table.check_screen_equals_model()
    assert table.game().cursor == 26


def test_review_after_a_win(table):
    table.page.emulate_media(reduced_motion="reduce")
    table.open(link(EASY_DECK, moves=EASY_OPENING))
    table.button("Auto-complete").click()
    table.button("Review").click()
    expect(table.field("coach-words")).to_contain_text(re.compile(r"You: 76 moves · Solver: \d+"))
    table.button("Done").click()
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()


def test_show_me_warns_plays_pauses_steps_and_hands_over(table):
    table.button("New game").click()
    table.open_dialog("Show me a win")
    expect(table.page.get_by_role("alertdialog")).to_contain_text("practice")
    table.button("Show me").click()
    expect(table.field("deal-note")).to_contain_text("Practice")
    table.button("Stop").click()
    moves = int(table.field("moves").text_content())
    table.button("Step").click()
    expect(table.button("Step")).to_be_focused()
    table.button("Take over").click()
    table.by_mouse(table.hint())
    assert table.game().cursor == moves + 2


def test_a_hint_gives_its_reason(table):
    table.open(link(CHOICE_DECK))
    table.hint()
    expect(table.field("coach-words")).to_contain_text("turn")


def test_one_press_draws_to_the_hinted_card(table):
    table.open(f"#draw=3&deal=1&moves={','.join('D' * 9)}")  # The stock has been seen.
    while (move := table.hint()) != DRAW:
        table.by_mouse(move)
    table.button("Draw to it").click()
    expect(table.page.locator("[data-hint=from][data-pile=waste]")).to_be_visible()
    table.check_screen_equals_model()


def test_a_ghost_rests_where_the_hinted_card_would_land(table):
    table.page.emulate_media(reduced_motion="reduce")
    table.page.set_viewport_size({"width": 400, "height": 1200})  # So that no column closes up.
    table.open(link(SLIP_DEAL.start.dealing_order(), moves=SLIP[:-1]))
    move = table.hint()
    ghost = table.page.locator("#ghost").bounding_box()
    table.by_mouse(move)
    expect(table.page.locator("#ghost")).to_be_hidden()
    assert ghost == pytest.approx(table.card(move.card).bounding_box(), abs=2)


def test_an_avoidable_loss_can_be_tried_again(table):
    root = table.page.locator("html")
    table.open(SLIPPED)
    table.open_dialog("Review this game")
    expect(table.field("coach-words")).to_contain_text("took the place that 7♥ needed")
    assert table.marked("data-named") == ["7D", "7H", "8S"]
    expect(table.page.locator("#arrows > g")).to_have_class(["played", "better"])
    expect(table.field("coach-words").get_by_role("img", name="7 of hearts")).to_have_text("7♥")
    table.button("Why?").click()
    table.expect_in("7D", "2")
    expect(table.page.locator("#arrows > g")).to_have_class(["blocked"])
    table.button("Better plan").click()
    table.expect_in("7H", "2")
    expect(table.page.locator("#strip").get_by_role("img")).to_have_count(2)
    expect(table.page.locator("#chance-marks .mistake").last).to_be_visible()
    assert table.marked("data-hint") == []
    table.button("Try again").click()
    table.by_mouse(Move.parse("7H>2"))
    expect(table.page.locator("[data-outcome=solved]")).to_contain_text("Well found!")
    for activity in ("attempt", "review"):
        expect(root).to_have_attribute("data-activity", activity)
        table.button("Done").click()
    expect(root).to_have_attribute("data-activity", "game")
    table.check_screen_equals_model()
    assert [entry.move for entry in table.game().entries] == list(SLIP)


def test_with_never_peek_the_light_gives_the_chance(table):
    table.open(link(CHOICE_DECK))
    table.choose("Your chances")
    expect(table.field("light")).to_have_text(re.compile(r"^\d+% of tables like this are won$"))


def test_a_difficulty_is_dealt_at_once(table):
    table.field("deal-label").click()
    table.page.get_by_label("Hard", exact=True).check()
    table.button("Deal").click()
    assert table.field("deal-label").text_content() == "Draw 1 · Hard"
    deal = table.field("deal").text_content()
    table.by_mouse(DRAW)
    table.button("Restart").click()
    table.field("deal-label").click()
    table.button("Deal").click()
    expect(table.field("deal")).not_to_have_text(deal)


def test_the_calendar_and_the_name_of_an_export_go_by_the_local_date(new_table):
    table = new_table(timezone_id="Pacific/Auckland")
    table.page.clock.set_fixed_time("2027-03-01T20:00:00Z")
    won = Totals(days_won=(date(2027, 2, 28),)), Totals(days_won=(date(2027, 3, 1),))
    table.with_storage(stored(Log(carried=(Carried(1, 0, *won),)))).visit()
    table.by_mouse(DRAW)
    table.open_dialog("Calendar")
    expect(table.page.locator("#daily").get_by_text("2-day streak")).to_be_visible()
    expect(table.button("March 3, 2027")).to_be_disabled()
    table.button("Play today's").click()
    expect(table.field("deal-note")).to_contain_text("Mar 2, 2027")
    table.open_dialog("Calendar")
    table.button("Earlier month").click()
    table.button("February 28, 2027, won").click()
    expect(table.field("deal-note")).to_contain_text("Feb 28, 2027")
    table.open_dialog("Calendar")
    table.page.clock.set_fixed_time("2027-03-02T20:00:00Z")
    table.button("Play today's").click()
    expect(table.field("deal-note")).to_contain_text("Mar 3, 2027")
    table.by_mouse(DRAW)
    table.button("New game").click()
    table.open_dialog("Calendar")
    expect(table.button("March 3, 2027")).to_have_accessible_description(
        "Easy, Draw 1: in progress."
    )
    table.button("Play today's").click()
    expect(table.field("moves")).to_have_text("1")
    table.open_dialog("Export or import")
    with table.page.expect_download() as download:
        table.button("Export").click()
    assert download.value.suggested_filename == "klondike-2027-03-03.json"


def test_share_and_enter(table):
    def enter(text):
        table.open_dialog("Enter a deal")
        table.page.get_by_role("textbox").fill(text)
        table.button("Play it").click()

    table.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    enter("10")
    expect(table.field("deal-note")).to_have_text("Winnable deal")
    table.by_mouse(DRAW)
    position = table.game().position
    table.open_dialog("Share")
    table.page.get_by_label("This position").check()
    table.button("Copy").click()
    expect(table.page.get_by_text("Copied.")).to_be_visible()
    table.button("Close").click()
    enter(LOST_DEAL)
    expect(table.field("deal-note")).to_have_text("Unwinnable deal")
    enter(table.page.evaluate("navigator.clipboard.readText()"))
    assert table.game().position == position
    enter("AS <i>")
    expect(table.page.get_by_role("dialog").get_by_role("alert")).to_contain_text(
        '"<i>" is not a card'
    )
    table.page.locator("#enter-file").set_input_files(FORMATS / "pysol.txt")
    expect(table.page.locator("#enter-table .black")).to_have_text(["4♠", "2♣", "Q♣"])
    expect(table.field("entered-verdict")).to_have_text("This can be won.")
    assert table.game().position == position
    table.button("Play it").click()
    table.expect_in("4S", "1")


def test_enter_starts_a_deal_that_can_be_read_and_otherwise_a_new_line(table):
    table.open_dialog("Enter a deal")
    box, complaint = table.page.get_by_role("textbox"), table.page.locator("#enter-error")
    table.page.locator("#enter-file").set_input_files(
        {"name": "empty.txt", "mimeType": "text/plain", "buffer": b""}
    )
    expect(complaint).to_have_text("There is no deal in it.")
    box.press_sequentially("12a\n")
    expect(box).to_have_value("12a\n")
    expect(complaint).to_have_text('"12a" is not a deal number or a deal code.')
    box.fill("")
    box.press_sequentially("Deal 007\n")
    expect(table.field("deal")).to_have_text("7")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
