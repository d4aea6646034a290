from playwright.sync_api import expect

from engine.moves import DRAW
from tests.browser.table import PHONE
from tests.tables import LONG_COLUMN_DECK, LONG_COLUMN_MOVES, link


def test_they_are_chosen_behind_one_line_and_named_above_the_table_and_in_statistics(new_table):
    table = new_table(viewport=PHONE).visit()
    table.open_dialog("Choose a game")
    choose = table.page.locator("#choose")
    expect(choose.get_by_label("Passes")).to_be_hidden()
    choose.get_by_text("House rules").tap()
    choose.get_by_label("Passes").select_option("3")
    choose.get_by_label("Scoring").select_option("none")
    choose.get_by_label("Open table").check()
    expect(choose.locator("[name=rules]:checked")).to_have_count(0)
    table.button("Deal").tap()
    for _ in range(5):
        table.by_touch(DRAW)
    table.reload()
    name = "Draw 1 · 3 passes · No score · Open table"
    expect(table.field("deal-label")).to_have_text(name)
    expect(table.field("score")).to_be_hidden()
    expect(table.page.locator(".not-free[data-card]")).to_have_count(21)
    expect(table.page.locator("#strip [data-chip]")).to_have_count(24)
    table.open_dialog("Statistics")
    expect(table.page.locator("#statistics-rules label")).to_have_text([name])
    expect(table.page.locator("#played td:visible")).to_have_text(["1"])


def test_each_card_of_an_open_column_of_19_shows_its_rank_on_a_phone(new_table):
    table = new_table(viewport=PHONE, reduced_motion="reduce")
    table.visit(f"{link(LONG_COLUMN_DECK, 1, LONG_COLUMN_MOVES)}&open=1")
    table.page.keyboard.press("Escape")
    cards = table.page.locator('[data-pile="7"][data-card]')
    expect(cards).to_have_count(19)
    table.until("""(() => {
      const cards = [...document.querySelectorAll('[data-pile="7"]')];
      const boxes = cards.map((each) => each.getBoundingClientRect());
      boxes.sort((a, b) => a.y - b.y);
      const strip = document.getElementById("strip").getBoundingClientRect();
      const isClear = boxes.at(-1).bottom <= strip.top;
      return isClear && boxes.slice(1).every((box, n) => box.y - boxes[n].y >= 13);
    })()""")
