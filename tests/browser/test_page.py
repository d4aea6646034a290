import pytest
from playwright.sync_api import expect

from engine.moves import DRAW, Move
from tests.tables import CHOICE_DECK, LONG_COLUMN_DECK, LONG_COLUMN_MOVES, LOST_DEAL, link

SIZES = [(320, 568), (568, 320), (360, 640), (740, 360), (768, 1024), (1024, 768), (3840, 2160)]


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_a_19_card_column_is_in_view_and_readable(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    table.open(link(LONG_COLUMN_DECK, moves=LONG_COLUMN_MOVES))
    table.button("Dismiss").click()
    table.settle()
    stage = table.page.locator("#table").bounding_box()
    for box in [card["box"] for card in table.cards()]:
        assert stage["x"] <= box["left"] < box["right"] <= stage["x"] + stage["width"] <= width
        assert stage["y"] <= box["top"] < box["bottom"] <= stage["y"] + stage["height"] <= height
    column = [card["box"] for card in table.cards() if card["pile"] == "7"]
    assert len(column) == 19
    index_depth = 0.3 if width < 720 or height < 620 else 0.2  # In card widths; see ink.py.
    assert column[-1]["top"] - column[-2]["top"] >= max(index_depth * column[-1]["width"], 14)
    assert table.centre("C")[0] < table.centre("waste")[0] <= table.centre("stock")[0]
    for name in ("Menu", "New game", "Restart", "Pause", "Hint", "Undo", "Redo"):
        expect(table.button(name)).to_be_in_viewport(ratio=0.99)


def test_a_face_down_card_gives_nothing_away(table):
    def face_down_markup():
        cards = table.page.locator("[data-pile]:not([data-card])")
        script = "(all) => all.map((card) => [card.style.cssText, card.innerHTML, card.ariaLabel])"
        return cards.evaluate_all(script)

    table.open("#deal=1")
    first = face_down_markup()
    table.open("#deal=2")
    assert len(first) == 45
    assert face_down_markup() == first


def test_the_clock_stops_when_it_should_and_a_new_day_appears_by_itself(new_table):
    table = new_table(timezone_id="UTC")
    table.page.clock.install(time="2027-01-01")
    table.visit(link(CHOICE_DECK))
    table.page.clock.pause_at("2027-01-02")

    def seconds_after(skipped):
        table.page.clock.fast_forward(skipped * 1000)
        minutes, seconds = table.field("time").text_content().split(":")
        return int(minutes) * 60 + int(seconds)

    assert seconds_after(600) == 0
    table.by_mouse(DRAW)
    assert seconds_after(100) == 100
    table.button("Pause").click()
    table.expect_state("paused")
    expect(table.card("AH")).to_be_hidden()
    assert seconds_after(600) == 100
    table.button("Resume").click()
    table.open_dialog("How to play")
    assert seconds_after(600) == 100
    table.page.keyboard.press("Escape")
    table.set_hidden(True)
    seconds_after(600)
    table.set_hidden(False)
    assert seconds_after(100) == 200

    offer = table.page.locator('[data-do="play-today"]')
    expect(offer).to_be_hidden()
    table.button("New game").click()
    offer.click()
    expect(offer).to_be_hidden()
    table.open_dialog("Calendar")
    table.page.clock.fast_forward("24:00:00")
    expect(table.button("January 3, 2027")).to_have_attribute("aria-current", "date")
    expect(offer).to_be_visible()


def test_a_reload_resumes_exactly_even_offline(new_table):
    table = new_table().visit(link(CHOICE_DECK, draw=3))
    assert table.page.url == table.address
    for move in (Move.parse("AH>F"), DRAW, Move.parse("QD>4")):
        table.by_mouse(move)
    table.button("Undo").click()
    table.settle()
    before = table.cards()
    table.until("navigator.serviceWorker.controller !== null")
    table.page.context.set_offline(True)
    table.reload()
    assert table.cards() == before
    table.button("Redo").click()
    table.expect_in("QD", "4")
    table.open("#draw=3&deal=5")
    table.hint()
    expect(table.field("notice")).to_be_hidden()


def test_a_desktop_with_no_service_worker_hints_offline_and_shows_no_useless_setting(new_table):
    table = new_table(
        worker=True, service_workers="block", has_touch=False, reduced_motion="reduce"
    )
    table.visit("#draw=3&deal=5")
    table.go_offline_without_a_service_worker()
    table.hint()
    expect(table.field("notice")).to_be_hidden()
    table.open_dialog("Settings")
    expect(table.page.get_by_label("Single-key shortcuts")).to_be_visible()
    for label in ("Vibration", "Animation", "Stock under the thumb"):
        expect(table.page.get_by_label(label)).to_be_hidden()
    table.problems.remove("Service Worker registration blocked by Playwright")


def test_a_bad_link_is_explained_as_text_and_the_game_stays(table):
    table.open(link(CHOICE_DECK))
    table.by_mouse(DRAW)
    table.open("#draw=3&deal=<img src=x>y")
    expect(table.field("notice")).to_contain_text('"<img src=x>y" is not a deal number')
    table.expect_in("AC", "waste")
    assert table.playing()


def test_a_link_with_moves_says_practice_and_keeps_the_game_before_it(table):
    table.open(link(CHOICE_DECK))
    table.by_mouse(DRAW)
    table.open("#draw=3&deal=123456&moves=D,D")
    expect(table.field("deal")).to_have_text("123456")
    expect(table.field("deal-note")).to_contain_text("Practice")
    table.open_dialog("Back to previous game")
    table.expect_in("AC", "waste")


def test_any_shuffle_is_labelled_and_has_a_code(table):
    table.choose_game("Any shuffle")
    table.button("New game").click()
    expect(table.field("deal-note")).to_contain_text("Any shuffle")
    expect(table.field("deal")).to_be_hidden()
    assert len(table.field("deal").text_content()) == 46


def test_a_hint_in_a_lost_game_says_so_until_an_undo(table):
    table.open(LOST_DEAL)
    table.by_mouse(DRAW)
    table.button("Hint").click()
    expect(table.page.get_by_role("status").filter(has_text="This game is lost")).to_be_visible()
    table.button("Undo").click()
    expect(table.page.locator("[data-outcome]")).to_have_count(0)


def test_how_to_play_covers_its_topics(table):
    table.open_dialog("How to play")
    headings = " ".join(table.page.get_by_role("dialog").locator("h3, summary").all_text_contents())
    for topic in (
        "layout",
        "rules",
        "Draw 3",
        "Controls",
        "Scoring",
        "won",
        "erases",
        "offline",
    ):
        assert topic in headings
    parts = table.page.locator("#help section")
    expect(parts.locator("> .picture:first-child:has(.face)")).to_have_count(parts.count())
