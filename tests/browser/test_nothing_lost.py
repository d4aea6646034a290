from playwright.sync_api import expect

from engine.moves import DRAW, Move
from game.history.log import Log
from tests.browser.table import WITHOUT_A_WORKER, Table
from tests.rig import Rig, sample_save
from tests.tables import CHOICE_DECK, EASY_DECK, EASY_OPENING, link
from tools.long_history import long_history, stored

FILL_STORAGE = """() => {
  for (const cache of ["picture", "line", "deals"]) localStorage.removeItem(`klondike:${cache}`);
  localStorage.filler = "";
  for (let size = 2 ** 22; size >= 1; size /= 2)
    try { localStorage.filler += "x".repeat(size) } catch {}
}"""


def test_an_old_save_opens_whole_while_a_damaged_and_a_newer_one_are_kept_aside(new_table):
    table = new_table().with_storage(sample_save() | {"picture": "[{"}).visit()
    table.expect_state("paused")
    expect(table.field("moves")).to_have_text("30")
    table.page.goto(f"{table.address}NOTICES.txt")
    table.page.evaluate("""() => {
      localStorage["klondike:game"] = '{"version":1,"dra';
      localStorage["klondike:history"] = '{"version":99}';
      localStorage["klondike:deals"] = localStorage["klondike:line"] = "[".repeat(50000);
    }""")
    table.visit().expect_state("playing")
    expect(table.field("notice")).to_contain_text("cut short")
    expect(table.field("notice")).to_contain_text("newer version")
    assert table.stored("unreadable:game:1") == '{"version":1,"dra'
    assert table.stored("unreadable:history:1") == '{"version":99}'
    assert [row.moves for row in table.saved().rows] == [76, 30]
    expect(table.field("deal-label")).to_contain_text("Draw 3")
    table.problems = [problem for problem in table.problems if "404" not in problem]  # A favicon.


def test_a_full_storage_folds_old_games_and_then_plays_on_until_one_is_deleted(new_table):
    rows = long_history(3).rows()
    log = Log().with_rows(new=[rows[0], *(row._replace(starred=True) for row in rows[1:])])
    table = new_table().with_storage(stored(log)).visit(link(CHOICE_DECK))
    table.page.evaluate(FILL_STORAGE)
    table.by_mouse(DRAW)
    expect(table.field("notice")).to_contain_text("Storage is nearly full")
    assert all(row.play for row in table.saved().rows)
    table.page.evaluate(FILL_STORAGE)
    table.by_mouse(Move.parse("AH>F"))
    expect(table.field("notice")).to_contain_text("1 old game now keeps only its result")
    table.page.evaluate(FILL_STORAGE)
    table.by_mouse(DRAW)
    expect(table.page.get_by_text("Not saving", exact=True)).to_be_visible()
    table.open_dialog("Your games")
    table.page.get_by_role("button", name="More", exact=True).nth(1).click()
    table.button("Delete").click()
    table.button("Close").click()
    table.by_mouse(DRAW)
    expect(table.page.get_by_text("Not saving", exact=True)).to_be_hidden()
    assert (table.game().cursor, len(table.saved().rows)) == (4, 4)


def test_a_blocked_storage_plays_on_and_a_killed_worker_is_restarted(new_table):
    table = new_table(worker=True)
    table.page.add_init_script("""
      for (const name of ["localStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, {
          get() { throw new DOMException(name, "SecurityError") },
        });""")
    table.visit("#draw=3&deal=5")
    expect(table.field("notice")).to_contain_text("not being saved")
    table.hint()
    (worker,) = table.page.workers
    table.page.context.set_offline(True)
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => close())")
    table.open("#draw=1&deal=6")
    table.hint()
    expect(table.field("notice")).to_be_hidden()


def test_a_browser_whose_storage_is_null_plays_on(new_table):
    table = new_table()
    table.page.add_init_script("Object.defineProperty(window, 'localStorage', { value: null })")
    table.visit(link(EASY_DECK))
    expect(table.field("notice")).to_contain_text("not being saved")
    table.by_mouse(EASY_OPENING[0])
    expect(table.field("moves")).to_have_text("1")
    expect(table.page.get_by_text("Not saving")).to_be_visible()


def test_two_tabs_share_one_game_and_one_win_which_asks_for_lasting_storage(new_table):
    first = new_table()
    first.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    rig = Rig(link(EASY_DECK))
    rig.play(EASY_OPENING[:-6])
    first.with_storage(rig.storage).visit()
    second = Table(first.page.context.new_page(), first.address)
    second.page.add_init_script(WITHOUT_A_WORKER)
    second.visit()
    for index, move in enumerate(EASY_OPENING[-6:], 21):
        tab = (first, second)[index // 2 % 2]
        expect(tab.field("moves")).to_have_text(str(index))
        tab.by_mouse(move)
    assert not first.page.evaluate("window.asked")
    first.button("Auto-complete").click()
    second.expect_state("won")
    second.button("Undo").click()
    second.button("Auto-complete").click()
    second.page.close()
    first.expect_state("won")
    assert first.saved().figures("points played wins") == ["1", "1", "1"]
    assert first.page.evaluate("window.asked")
    assert second.problems == []
